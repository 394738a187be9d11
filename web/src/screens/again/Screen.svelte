<!-- @component Plays on against bots from some moment of a game. A link begins there; a reload goes on. -->
<script lang="ts">
  import { router } from '$kit/router.svelte';
  import WhenLoaded from '../../common/WhenLoaded.svelte';
  import { Line } from '../../practice/line.svelte';
  import { linkedGame, linkTo } from '../../practice/links';
  import Again from './Again.svelte';
  import { attemptId, loadAttempt } from './attempts';

  const GOING_ON = 'on';

  const { parts }: { parts: string[] } = $props();

  async function open() {
    const linked = await linkedGame();
    if (!linked) return undefined;
    const line = await Line.open(linked.record, linked.players);
    line.goTo(linked.at ?? Infinity);
    const seat = linked.seat ?? 0;
    const id = attemptId(line, seat);
    const kept = parts[0] === GOING_ON ? await loadAttempt(id) : undefined;
    const onbegin = () => router.replace(linkTo(`again/${GOING_ON}`, linked.source, { at: line.index, seat }));
    return { line, seat, id, kept, onbegin };
  }
</script>

<WhenLoaded loading={open()}>
  {#snippet children(loaded)}<Again {...loaded} />{/snippet}
</WhenLoaded>
