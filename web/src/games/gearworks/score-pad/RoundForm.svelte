<!-- @component The form for one round: each player's parts, builds and sparks. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import Choice from '$kit/Choice.svelte';
  import { t } from '$kit/i18n.svelte';
  import { toast } from '$kit/notices.svelte';
  import PlayerBadge from '$kit/PlayerBadge.svelte';
  import Stepper from '../../editor/Stepper.svelte';
  import Key from '../pads/Key.svelte';
  import type { Reference } from '../shapes';
  import { say } from '../text';
  import type { ScoreSheet } from './score-sheet.svelte';

  interface Props {
    sheet: ScoreSheet;
    names: string[];
    reference: Reference;
    parts: string[];
    onsaved: () => void;
    oncancel?: () => void;
  }

  const { sheet, names, reference, parts, onsaved, oncancel }: Props = $props();
  const { draft, fault } = $derived(sheet);
  const round = $derived(sheet.round + 1);
  const sparkCounts = $derived([...Array(reference.most_sparks + 1).keys()]);
  const unclaimed = $derived(parts.filter((part) => sheet.holderOf(part) < 0));
  const cards: HTMLElement[] = $state([]);

  function take(seat: number, part: string): void {
    const holder = sheet.holderOf(part);
    if (holder >= 0 && holder !== seat)
      toast(t('gearworks.score.moved', { part, other: names[holder], name: names[seat] }));
    sheet.togglePart(seat, part);
  }

  async function submit(): Promise<void> {
    const seat = sheet.seatWithoutSparks;
    if (seat >= 0) sheet.fault = { seat, fault: t('gearworks.score.sparks_missing', { name: names[seat] }) };
    else if (await sheet.submit()) return onsaved();
    cards[sheet.fault?.seat ?? -1]?.scrollIntoView();
  }
</script>

<div class="hp-card">
  <h2>{t(oncancel ? 'gearworks.score.correct' : 'gearworks.page.end.title', { round })}</h2>
  <p class="hp-hint">{t('gearworks.score.when')}</p>
</div>
<div class="hp-columns" inert={sheet.isBusy}>
  {#each draft as entry, seat (seat)}
    <div class="hp-card hp-stack" role="group" aria-label={names[seat]} bind:this={cards[seat]}>
      <h3 class="hp-row"><PlayerBadge {seat} /><bdi class="hp-clip">{names[seat]}</bdi></h3>
      {#if fault?.seat === seat}<p role="alert">{fault.fault}</p>{/if}
      <div class="parts" role="group" aria-label={say('end.parts')}>
        {#each parts as part (part)}
          {const holder = $derived(sheet.holderOf(part))}
          {const isOthers = $derived(holder >= 0 && holder !== seat)}
          <Key
            label={t(isOthers ? 'gearworks.score.part.taken' : 'gearworks.score.part', { part, name: names[holder] })}
            pressed={holder === seat}
            onpress={() => take(seat, part)}
          >
            <span class={{ taken: isOthers }}>{part}</span>{#if holder >= 0}<PlayerBadge seat={holder} size={16} />{/if}
          </Key>
        {/each}
      </div>
      {#each ['whole', 'half'] as const as name (name)}
        <Stepper
          label={say(`score.${name}`)}
          value={entry[name]}
          most={entry.parts.length}
          onchange={(count) => sheet.setCount(seat, name, count)}
        />
      {/each}
      <Choice
        legend={t('gearworks.score.sparks')}
        values={sparkCounts}
        value={entry.sparks}
        text={String}
        onchange={(count) => sheet.setCount(seat, 'sparks', count)}
      />
    </div>
  {/each}
</div>
{#if unclaimed.length}<p class="hp-hint">{t('gearworks.score.unclaimed', { parts: unclaimed.join(' ') })}</p>{/if}
{#if fault && fault.seat === undefined}<p role="alert">{fault.fault}</p>{/if}
<div class="hp-buttons">
  {#if oncancel}<Button disabled={sheet.isBusy} onclick={oncancel}>{t('page.cancel')}</Button>{/if}
  <Button kind="primary" disabled={sheet.isBusy} onclick={submit}>{t('gearworks.score.submit', { round })}</Button>
</div>

<style>
  .hp-columns {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: 12px;
  }
  .hp-card {
    gap: 6px;
    padding: 12px;
    scroll-margin-top: 8px;
    touch-action: manipulation;
  }
  .parts {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 5px;
  }
  .taken {
    color: var(--ink-soft);
    font-size: 0.9rem;
  }
  [role='alert'] {
    color: var(--bad);
    font-weight: 600;
  }
</style>
