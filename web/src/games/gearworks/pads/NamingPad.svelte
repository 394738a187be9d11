<!-- @component On the analysis board, asks which card an unknown one is, or which was turned up. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import type { Props } from '../shapes';
  import { nameOf, say } from '../text';
  import type { Turn } from '../turn/turn.svelte';
  import CardKeys from './CardKeys.svelte';
  import Key from './Key.svelte';
  import Pad from './Pad.svelte';
  import PlanKeys from './PlanKeys.svelte';

  const { board, turn }: { board: Props; turn: Turn } = $props();
  const { scene } = $derived(board);
  const { unknown } = $derived(scene.guide);
  const turnedUp = $derived(unknown?.turned_up);
  const isPlan = $derived(turn.naming === 'plan');
  const free = $derived((isPlan ? unknown?.plans : unknown?.cards) ?? []);

  const title = $derived.by(() => {
    if (turnedUp) return turnedUp === 'rival' ? say('unknown.rival') : say('unknown.laid', { cell: turnedUp });
    return say(`unknown.which_${turn.naming}`, { name: nameOf(scene, scene.me ?? 0) });
  });

  function onpick(piece: string | undefined): void {
    if (piece) void (turnedUp ? board.play(`card ${piece}`) : turn.name(piece));
  }
</script>

{#snippet spare()}
  <Key onpress={() => onpick(free[Math.floor(Math.random() * free.length)])}><small>{say('unknown.any')}</small></Key>
{/snippet}

<Pad {title}>
  {#snippet tools()}
    {#if !turnedUp}<Button kind="quiet" icon="close" label={t('page.close')} onclick={() => turn.cancel()} />{/if}
  {/snippet}
  {#if isPlan}
    <PlanKeys lines={scene.guide.lines} {free} {onpick} {spare} />
  {:else}
    <CardKeys {free} {onpick} {spare} />
  {/if}
</Pad>

<style>
  small {
    font-size: 0.8rem;
  }
</style>
