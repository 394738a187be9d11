<!-- @component The panel over the grid at a round's end, with the summary and the building. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { roundEnd } from '../history';
  import { myPlayer } from '../pieces';
  import type { GearworksScene } from '../shapes';
  import { say } from '../text';
  import type { BuildDraft } from './build-draft.svelte';
  import RoundSummary from './RoundSummary.svelte';
  import BuildEditor from './BuildEditor.svelte';

  interface Props {
    scene: GearworksScene;
    /** Given while this player has something to build. */
    draft: BuildDraft | undefined;
    onclose: () => void;
  }

  const { scene, draft, onclose }: Props = $props();
  const title = $derived(say('end.title', { round: roundEnd(scene)?.round ?? scene.view.round }));
</script>

{#snippet buildEditor()}
  {#if draft}<BuildEditor {draft} won={myPlayer(scene)?.parts ?? []} loosePoints={scene.reference.points.loose} />{/if}
{/snippet}

<section aria-label={title}>
  <header>
    <h2>{title}</h2>
    <Button onclick={onclose}>{say('end.close')}</Button>
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be within a keyboard's reach) -->
  <div tabindex="0"><RoundSummary {scene} editor={draft && buildEditor} /></div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    width: 100%;
    max-height: 100%;
    border-radius: 12px;
    background: var(--surface);
    box-shadow:
      inset 0 0 0 1px #2a170a,
      inset 0 0 0 3px #d9a84e,
      0 4px 24px #0009;
    font-size: clamp(0.812rem, 2.3cqmin, 1.5rem);
    animation: lay calc(0.3s * var(--pace)) var(--wait) backwards;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    padding: 5px 6px 3px 0.9em;
    color: var(--ink);
  }
  h2 {
    font-size: 1.4em;
  }
  div {
    padding: 0 0.7em;
    margin-bottom: 0.5em;
    overflow-y: auto;
    outline-offset: -3px;
  }
  @keyframes lay {
    from {
      opacity: 0;
    }
  }
</style>
