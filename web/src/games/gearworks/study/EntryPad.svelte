<!-- @component The keypad for the slot that is chosen in a set-up. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import PlayerBadge from '$kit/PlayerBadge.svelte';
  import Parts from '../figures/Parts.svelte';
  import CardKeys from '../pads/CardKeys.svelte';
  import Key from '../pads/Key.svelte';
  import Pad from '../pads/Pad.svelte';
  import PartKeys from '../pads/PartKeys.svelte';
  import PlanKeys from '../pads/PlanKeys.svelte';
  import { NUMBERS, partsOf, printedNumber, seatOf, UNKNOWN } from '../pieces';
  import type { Controller } from '../shapes';
  import { nameOf, planName, say } from '../text';
  import { KINDS, mayBeUnknown, type Entry, type Slot } from './entry.svelte';
  import { freeCards, freePlans } from './setup';

  const { entry, slot, hasGrinder }: { entry: Entry; slot: Slot; hasGrinder: boolean } = $props();
  const { scene, shown, value } = $derived(entry);
  const { lines } = $derived(scene.guide);
  const kind = $derived('index' in slot ? KINDS[slot.name] : 'cell' in slot ? 'card' : 'holder');
  const own = $derived(value && value !== UNKNOWN ? [value] : []);
  const holders: Controller[] = $derived(scene.seats.length > 1 ? [...scene.seats.keys()] : [0, 'rival']);
  const placed = $derived('cell' in slot ? shown.grid[slot.cell] : undefined);
  const [builtPlan] = $derived(kind === 'build' && value ? value.split(' ') : []);

  const title = $derived.by(() => {
    if ('cell' in slot) return say('edit.cell', slot);
    if ('line' in slot) return say('edit.control', slot);
    if (builtPlan) return say('edit.built_with', { plan: planName(builtPlan) });
    const list = say(`edit.list.${slot.name}`);
    return slot.seat === undefined ? list : `${nameOf(scene, slot.seat)} · ${list}`;
  });

  const onpick = (piece: string): void => entry.put(piece);

  /** When the keypad closes, the focus goes back to the slot that it was last for. */
  function close(event: MouseEvent & { currentTarget: HTMLElement }): void {
    event.currentTarget.closest('dialog')?.querySelector<HTMLElement>('[aria-pressed=true]')?.focus();
    entry.slot = undefined;
  }
</script>

{#snippet unknownKey()}
  <Key label={say(`unknown.${kind}`)} onpress={() => onpick(UNKNOWN)}>{UNKNOWN}</Key>
{/snippet}

<Pad {title}>
  {#snippet tools()}
    {#if placed && (hasGrinder || placed.number !== printedNumber(placed.card))}
      {#each [-1, 1] as step (step)}
        {const number = $derived(printedNumber(placed.card) + step)}
        <Button
          kind={placed.number === number ? 'primary' : 'quiet'}
          label={say('edit.ground', { number })}
          aria-pressed={placed.number === number}
          disabled={!NUMBERS.includes(String(number))}
          style="padding: 0"
          onclick={() => entry.grind(number)}
        >
          {step < 0 ? '−1' : '+1'}
        </Button>
      {/each}
    {/if}
    {#if kind !== 'holder'}
      <Button kind="quiet" icon="bin" label={say('edit.remove')} disabled={!value} onclick={() => entry.remove()} />
    {/if}
    <Button kind="quiet" icon="check" label={say('edit.close')} onclick={close} />
  {/snippet}
  {const spare = $derived('index' in slot && mayBeUnknown(slot) ? unknownKey : undefined)}
  {#if kind === 'holder'}
    {#each holders as who (who)}
      <Key label={nameOf(scene, who)} pressed={value === String(who)} onpress={() => entry.control(who)}>
        <span class="holder">
          <PlayerBadge seat={seatOf(who)} /><small class="hp-clip">{nameOf(scene, who)}</small>
        </span>
      </Key>
    {/each}
    <Key pressed={value === undefined} onpress={() => entry.control(undefined)}>
      <small>{say('edit.nobody')}</small>
    </Key>
  {:else if kind === 'card'}
    <CardKeys free={[...freeCards(shown), ...own]} {onpick} {spare} />
  {:else if kind === 'part'}
    <PartKeys {lines} {onpick} />
  {:else if builtPlan}
    {#each [partsOf(builtPlan), ...partsOf(builtPlan).map((part) => [part])] as parts (String(parts))}
      {const build = $derived([builtPlan, ...parts].join(' '))}
      <Key span={parts.length} pressed={build === value} onpress={() => onpick(build)}><Parts {parts} /></Key>
    {/each}
  {:else}
    <PlanKeys {lines} free={[...freePlans(shown, scene), ...own]} {onpick} {spare} />
  {/if}
</Pad>

<style>
  .holder {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    justify-items: center;
    padding: 4px 2px;
  }
  small {
    max-width: 100%;
    font: 0.75rem/1.2 var(--font);
  }
</style>
