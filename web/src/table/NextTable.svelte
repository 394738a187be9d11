<!-- @component Once the player has done what this table needed of them, the most urgent of those that still wait. -->
<script lang="ts">
  import Banner from '$kit/Banner.svelte';
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { backend } from '../backend/backend';
  import { Unreachable } from '../backend/errors';
  import type { TableSummary } from '../backend/types';
  import { gameName } from '../common/names';
  import { timeLeftText } from '../common/time';
  import type { TableSession } from './session.svelte';

  const { session }: { session: TableSession } = $props();
  const { table } = $derived(session);
  const isNeeded = $derived(session.isMyTurn || table.votes.some(({ can_answer }) => can_answer));
  let wasNeeded = $state(false);
  // While bots and forced moves are being played, the turn may be about to come back.
  const isDone = $derived(wasNeeded && !isNeeded && !table.automatic);
  let others = $state.raw<TableSummary[]>([]);

  async function refresh(): Promise<void> {
    try {
      others = (await backend.myTables()).filter(({ id, due }) => due && id !== table.id);
    } catch (failure) {
      if (!(failure instanceof Unreachable)) throw failure;
    }
  }

  function describe({ game, due }: TableSummary): string {
    const seconds = due?.seconds_left ?? null;
    const left = seconds === null ? [] : [t('page.due.left', { time: timeLeftText(seconds) })];
    return [gameName(game), t(`page.due.${due?.what}`), ...left].join(' · ');
  }

  $effect(() => {
    if (isNeeded) [wasNeeded, others] = [true, []];
  });
  $effect(() => {
    if (isDone) void refresh();
  });
</script>

<svelte:window onfocus={() => isDone && refresh()} />

{#if isDone && others[0]}
  <Banner
    text={`${t('page.due.others', { count: others.length })}\n${describe(others[0])}`}
    ondismiss={() => (wasNeeded = false)}
  >
    <Button kind="primary" href="t/{others[0].id}">{t('page.due.next')}</Button>
  </Banner>
{/if}
