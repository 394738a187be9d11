<!-- @component The player's contraptions, with a switch for each part that could go into them. -->
<script lang="ts">
  import { sound } from '$kit/sound';
  import SuggestionRing from '../../SuggestionRing.svelte';
  import Contraption from '../art/Contraption.svelte';
  import Part from '../art/Part.svelte';
  import Parts from '../figures/Parts.svelte';
  import { partsOf } from '../pieces';
  import { planName, say } from '../text';
  import type { BuildDraft } from './build-draft.svelte';

  const { draft, won, loosePoints }: { draft: BuildDraft; won: string[]; loosePoints: number } = $props();

  function toggle(plan: string, part: string): void {
    const { isLocked } = draft;
    draft.toggle(plan, part);
    sound(isLocked ? 'refuse' : 'click');
  }
</script>

<div class="editor">
  {#each draft.plans as plan (plan)}
    {const build = $derived(draft.builds.find((each) => each.plan === plan))}
    <div class={['contraption', { idle: !build }]} role="group" aria-label={planName(plan)}>
      <p><span>{planName(plan)}</span><b>{build ? `+${build.points}` : ''}</b></p>
      <span class="illustration">
        <Contraption {plan} lacks={build && partsOf(plan).find((part) => !build.parts.includes(part))} />
      </span>
      {#each partsOf(plan) as part (part)}
        <button
          aria-label={say(won.includes(part) ? 'building.fit' : 'building.lack', { part, plan })}
          aria-pressed={build?.parts.includes(part) ?? false}
          aria-disabled={draft.isLocked || undefined}
          disabled={!won.includes(part)}
          onclick={() => toggle(plan, part)}
        >
          <Part {part} />
          <SuggestionRing mark={draft.markOfPart(plan, part)} spoken={false} />
        </button>
      {/each}
    </div>
  {/each}
  {#if draft.loose.length}
    <p class="loose">{say('score.loose')} <Parts parts={draft.loose} /> <b>+{draft.loose.length * loosePoints}</b></p>
  {/if}
</div>

<style>
  .editor {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(12em, 100%), 1fr));
    gap: 0.4em;
  }
  .contraption {
    display: grid;
    grid-template-columns: 1fr auto auto;
    gap: 0 3px;
    align-items: center;
    padding: 0.2em 0.4em 0.35em;
    border-radius: 9px;
    background: var(--paper);
    box-shadow: inset 0 0 0 1.5px #b08d55;
    color: #33200f;
  }
  .contraption p {
    display: flex;
    grid-column: span 3;
    justify-content: space-between;
    font: 1.1em/1.4 var(--font-display);
  }
  .contraption b {
    color: #276b3c;
    font-weight: inherit;
  }
  .illustration {
    display: grid;
    width: 3.7em;
  }
  .idle .illustration {
    filter: grayscale(1);
    opacity: 0.45;
  }
  button {
    position: relative;
    display: grid;
    width: max(44px, 3.3em);
    height: max(44px, 3.3em);
    padding: 0.45em;
    border: 1.5px solid #8a6a3a;
    border-radius: 50%;
    background: #fffdf6;
    outline-offset: 0;
    outline-color: #1d5fd1;
  }
  [aria-pressed='true'] {
    border: 2.5px solid #276b3c;
    background: #cfeaba;
  }
  [aria-pressed='true']::after {
    content: '✓';
    position: absolute;
    right: -4px;
    bottom: -4px;
    width: 16px;
    border-radius: 50%;
    background: #276b3c;
    color: #fff;
    font-size: 11px;
    line-height: 16px;
  }
  [aria-disabled] {
    opacity: 0.7;
    cursor: default;
  }
  button:disabled {
    border-style: dashed;
    background: none;
    filter: grayscale(1);
    opacity: 0.4;
    cursor: default;
  }
  .loose {
    grid-column: 1 / -1;
  }
</style>
