<!-- @component One round as it was entered, with the leader and the sparks for catching up that follow from it. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import PlayerBadge from '$kit/PlayerBadge.svelte';
  import Sparks from '../figures/Sparks.svelte';
  import type { PadEntry, PadRound } from '../shapes';
  import { say } from '../text';

  interface Props {
    names: string[];
    /** From 0. */
    round: number;
    entries: PadEntry[];
    next: PadRound | undefined;
    oncorrect: () => void;
  }

  const { names, round, entries, next, oncorrect }: Props = $props();

  function textOf({ parts, whole, half, sparks }: PadEntry): string {
    const said = [
      parts.length ? t('gearworks.score.entry.parts', { parts: parts.join(' ') }) : t('gearworks.score.entry.no_parts'),
      whole > 0 && t('gearworks.score.entry.whole', { count: whole }),
      half > 0 && t('gearworks.score.entry.half', { count: half }),
      t('gearworks.score.entry.sparks', { count: sparks }),
    ];
    return said.filter(Boolean).join(' · ');
  }
</script>

<section class="hp-card hp-stack">
  <div class="hp-row">
    <h2 class="hp-grow">{t('gearworks.score.round', { round: round + 1 })}</h2>
    <Button kind="quiet" icon="edit" label={t('gearworks.score.correct', { round: round + 1 })} onclick={oncorrect} />
  </div>
  {#if next}
    <p>
      <b>{t('gearworks.score.leader', { name: names[next.leader], round: round + 2 })}</b>
      <span class="hp-hint">{t(`gearworks.score.leader_by.${next.leader_by}`)}</span>
    </p>
  {/if}
  <ul class="hp-list">
    {#each entries as entry, seat (seat)}
      <li class="hp-row">
        <PlayerBadge {seat} />
        <div class="hp-grow">
          <bdi>{names[seat]}</bdi>
          <small>{textOf(entry)}</small>
        </div>
        {#if next}
          {const [gain, lost] = $derived([next.gains[seat], next.lost[seat]])}
          <div class="sparks">
            {#if gain}<b><Sparks change={gain} /></b>{/if}
            <small>{t('gearworks.score.holds', { sparks: next.sparks[seat] })}</small>
            {#if lost}<small>{say('end.lost', { count: lost })}</small>{/if}
          </div>
        {/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    gap: 4px;
    padding-block: 8px;
    overflow-wrap: anywhere;
  }
  li {
    padding-block: 6px;
    border-top: 1px dashed var(--line);
    line-height: 1.3;
  }
  bdi {
    font-weight: 600;
  }
  small,
  .hp-hint {
    display: block;
    color: var(--ink-soft);
  }
  .sparks {
    text-align: right;
  }
  .sparks b {
    font-size: 1.25rem;
  }
</style>
