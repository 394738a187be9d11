<!-- @component The game's board for a table's session. Any other prop replaces what the session would give the board. -->
<script lang="ts">
  import { reducedMotion, settings } from '$kit/settings.svelte';
  import type { PlayApi } from '../backend/backend';
  import { isByDays } from '../common/time';
  import type { BoardProps } from '../games/contract';
  import { switchesOf } from './board';
  import type { TableSession } from './session.svelte';

  type Props = { session: TableSession<PlayApi>; openReference: () => void } & Partial<BoardProps>;

  const { session, ...overrides }: Props = $props();
  const { live, game, playback, table, shown, scene, canAct, handHidden } = $derived(session);
</script>

<svelte:window onclickcapture={session.doubleClicks.dropSecondClick} />

<game.Board
  {scene}
  events={playback.shown.events}
  pace={reducedMotion() ? 0 : playback.pace}
  mode={live.television ? 'television' : shown.seat === null ? 'spectate' : 'play'}
  legalMoves={shown.legal_moves}
  details={shown.move_details}
  {canAct}
  play={session.play}
  whyNot={session.whyNot}
  {...session.standing}
  setOrder={session.setOrder}
  setDraft={session.setDraft}
  hasClock={table.settings.turn_seconds !== null}
  isByDays={isByDays(table)}
  confirm={settings.confirm}
  warnings={settings.warnings}
  switches={switchesOf(game)}
  {handHidden}
  suggested={session.hints.current.map(({ move }) => ({ move }))}
  {...overrides}
/>
