<!-- @component Says that it is my turn: by the tab's title, a sound, and a notification if nobody is looking. -->
<script lang="ts">
  import { announce } from '$kit/notices.svelte';
  import { settings } from '$kit/settings.svelte';
  import { sound } from '$kit/sound';
  import { untrack } from 'svelte';
  import { isLookedAt, keepAwake } from '../app/device';
  import { gameName } from '../app/names';
  import { notify } from '../app/notifications';
  import Title from '../app/Title.svelte';
  import type { Sitting } from './sitting.svelte';
  import { turnText } from './status';

  const { sitting }: { sitting: Sitting } = $props();
  const name = $derived(gameName(sitting.table.game));
  const playing = $derived(!sitting.isOver);
  /** The seat of mine that is called on. It doesn't change between the moves of one turn. */
  const called = $derived(sitting.isMyTurn && !sitting.playback.isBehind ? sitting.shown.turn : null);
  let dismiss: (() => void) | undefined;

  $effect(() => {
    if (called === null) return;
    untrack(() => {
      sound('turn');
      announce(turnText(sitting));
      if (settings.notify && !isLookedAt()) dismiss = notify(turnText(sitting), name);
    });
    return () => dismiss?.();
  });

  $effect(() => (playing ? keepAwake() : undefined));
</script>

<svelte:window onfocus={() => dismiss?.()} />
<Title text={name} alert={sitting.isMyTurn} />
