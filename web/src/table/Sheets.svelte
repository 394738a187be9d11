<!-- @component The table's open sheet, if any. -->
<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import type { Shortcut } from '$kit/keys';
  import Sheet from '$kit/Sheet.svelte';
  import { backend } from '../backend/backend';
  import SettingsSheet from '../common/SettingsSheet.svelte';
  import type { Question } from '../games/contract';
  import { switchesOf } from './board';
  import ConfirmSheet from './ConfirmSheet.svelte';
  import FindSeatSheet from './FindSeatSheet.svelte';
  import LogAndChat from './LogAndChat.svelte';
  import HandoverSheet from './HandoverSheet.svelte';
  import HelpSheet from './HelpSheet.svelte';
  import HintSheet from './HintSheet.svelte';
  import Invite from './Invite.svelte';
  import MenuSheet, { type SheetName } from './MenuSheet.svelte';
  import PlayersSheet from './PlayersSheet.svelte';
  import ReferenceSheet from './ReferenceSheet.svelte';
  import ResignSheet from './ResignSheet.svelte';
  import type { TableSession } from './session.svelte';

  interface Props {
    sheet: SheetName | null;
    session: TableSession;
    questions: Question[];
    shortcuts: Shortcut[];
    missedAfter: number | null;
  }

  let { sheet = $bindable(), session, questions, shortcuts, missedAfter }: Props = $props();
  const { live, game, table, scene } = $derived(session);
  const onclose = (): void => void (sheet = null);
</script>

{#if sheet === 'menu'}
  <MenuSheet {session} open={(next) => (sheet = next)} />
{:else if sheet === 'log'}
  <Sheet title={t(backend.local ? 'page.log' : 'page.conversation')} {onclose}>
    <div class="conversation"><LogAndChat {session} {missedAfter} /></div>
  </Sheet>
{:else if sheet === 'reference'}
  <ReferenceSheet id={table.game} {game} {scene} options={table.options} {onclose} />
{:else if sheet === 'players'}
  <PlayersSheet {session} {onclose} onfindseat={() => (sheet = 'find_seat')} />
{:else if sheet === 'find_seat'}
  <FindSeatSheet {live} {table} {onclose} />
{:else if sheet === 'invite'}
  <Sheet title={t('page.invite')} {onclose}><Invite {live} /></Sheet>
{:else if sheet === 'handover'}
  <HandoverSheet {live} {onclose} />
{:else if sheet === 'settings'}
  <SettingsSheet switches={switchesOf(game)} {onclose} />
{:else if sheet === 'help'}
  <!-- An answer may name cards, so it goes when the hand is covered. -->
  {#key session.handHidden}<HelpSheet {questions} {shortcuts} {onclose} />{/key}
{:else if sheet === 'hints'}
  <HintSheet hints={session.hints.current} seats={session.seats} {onclose} />
{:else if sheet === 'resign'}
  <ResignSheet {session} {onclose} />
{:else if sheet === 'end'}
  <ConfirmSheet title={t('page.end')} text={t('page.end.hint')} act={live.api.end} {onclose} />
{/if}

<style>
  .conversation {
    display: flex;
    flex-direction: column;
    height: 66dvh;
  }
</style>
