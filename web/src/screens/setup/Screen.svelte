<!-- @component Sets up a table for the game that the address names, with its position, deck or group, if any. -->
<script lang="ts">
  import { loadMessages } from '$kit/i18n.svelte';
  import { backend } from '../../backend/backend';
  import { gameInfo } from '../../common/catalogue';
  import { loadRatedChoices } from '../../common/rated-choice.svelte';
  import WhenLoaded from '../../common/WhenLoaded.svelte';
  import { linkedGame } from '../../practice/links';
  import { deckInFragment, deckOption } from '../../practice/own-deck';
  import type { Start } from './draft.svelte';
  import Setup from './Setup.svelte';

  const { parts }: { parts: string[] } = $props();

  async function open() {
    await loadRatedChoices();
    const game = gameInfo(parts[0] ?? '');
    if (game && parts[1] === 'group') {
      const [next] = await Promise.all([backend.groups?.at(parts[2] ?? '').nextTable(game.id), loadMessages('group')]);
      return next && { game, next };
    }
    const option = game && deckOption(game);
    if (option && parts[1] === 'deck') return { game, deck: deckInFragment(location.hash, option) };
    const linked = await linkedGame();
    const line = linked && (await backend.study.line(linked.record));
    if (!game || !line) return game && { game };
    const { setup, options, seats, steps } = line;
    if (!setup || line.game !== game.id) return undefined;
    const names = seats.map(({ name, name_key }) => (name_key || !name ? undefined : name));
    const start: Start = { setup, options, players: seats.length, turn: steps.at(-1)?.turn ?? 0, names };
    return { game, start };
  }
</script>

<WhenLoaded loading={open()}>
  {#snippet children(loaded)}<Setup {...loaded} isTogether={parts[1] === 'together'} />{/snippet}
</WhenLoaded>
