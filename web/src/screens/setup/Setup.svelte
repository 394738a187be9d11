<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { has, t } from '$kit/i18n.svelte';
  import TextWithCode from '$kit/TextWithCode.svelte';
  import { untrack } from 'svelte';
  import { backend } from '../../backend/backend';
  import type { NextTable } from '../../backend/groups';
  import type { GameInfo } from '../../backend/types';
  import Choice from '$kit/Choice.svelte';
  import { lastChosenBot } from '../../common/bots';
  import { attempt } from '../../common/failures';
  import { groupName } from '../../common/groups';
  import { guest } from '../../common/guest.svelte';
  import { gameName } from '../../common/names';
  import Page from '../../common/Page.svelte';
  import { playsRated } from '../../common/rated-choice.svelte';
  import { site } from '../../common/site/site.svelte';
  import { goToGroupTable, prefill } from '../group/next-table';
  import { goToNewTable } from '../../common/new-table';
  import { Draft, type Start } from './draft.svelte';
  import PositionChoices from './PositionChoices.svelte';
  import RatedChoice from './RatedChoice.svelte';
  import RuleChoices from './RuleChoices.svelte';
  import SeatRow from './SeatRow.svelte';
  import TableChoices from './TableChoices.svelte';

  /** With `isTogether`, the other seats begin as those of people on this device. `next` makes it a group's table. */
  const {
    game,
    isTogether,
    start,
    deck = [],
    next,
  }: { game: GameInfo; isTogether: boolean; start?: Start; deck?: string[]; next?: NextTable } = $props();
  const draft = untrack(() => {
    const bot = lastChosenBot(game.id);
    return new Draft(game, guest.chosenName, isTogether ? 'me' : backend.local ? bot : 'open', start, bot);
  });
  draft.deck = untrack(() => deck);
  draft.wantsRated = untrack(() => playsRated(game.id));
  untrack(() => next?.last && prefill(draft, game, next.last));
  const lead = $derived(
    next ? t('group.next.lead', { title: groupName(next.group) }) : t(start ? 'setup.lead' : 'page.setup.lead'),
  );
  let busy = $state(false);

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    busy = true;
    await attempt(async () => {
      if (!(await site.waitForEngine())) return;
      await guest.setName(draft.seats[draft.mine]?.name ?? '');
      await (next ? goToGroupTable(next, draft.toTable()) : goToNewTable(draft.toTable()));
    });
    busy = false;
  }
</script>

<Page title={gameName(game.id)} {lead} game={game.id}>
  <form {onsubmit}>
    <div class="hp-columns">
      <section class="hp-card hp-stack">
        <h2>{t('page.setup.seats')}</h2>
        {#if !start}
          <Choice
            legend={t('page.setup.count')}
            values={game.players}
            value={draft.seats.length}
            text={String}
            onchange={(count) => draft.resize(count)}
          />
        {:else if start.players > 1}
          <Choice
            legend={t('setup.my_seat')}
            values={[...draft.seats.keys()]}
            value={draft.mine}
            text={(seat) => [seat + 1, start.names?.[seat] ?? []].flat().join(' · ')}
            onchange={(seat) => draft.sitAt(seat)}
          />
        {/if}
        <ol class="hp-list hp-stack">
          {#each draft.seats.keys() as index (index)}<SeatRow game={game.id} {draft} {index} />{/each}
        </ol>
        {#each draft.seatOptions as { name } (name)}
          {const key = $derived(`${game.id}.option.${name}.hint`)}
          {#if has(key)}<p class="hp-hint">{t(key)}</p>{/if}
        {/each}
        {#if backend.local}<p class="hp-hint"><TextWithCode text={t('site.needs_server')} /></p>{/if}
      </section>
      <div class="hp-stack rest">
        <TableChoices {draft} />
        {#if start}<PositionChoices {game} {draft} {start} />{:else}<RuleChoices {game} {draft} />{/if}
        <RatedChoice {draft} isRemembered={!next} />
      </div>
    </div>
    <div class="go">
      <Button kind="primary" type="submit" wide disabled={busy}>
        {t(draft.hasOpenSeat ? 'page.setup.invite' : 'page.start')}
      </Button>
    </div>
  </form>
</Page>

<style>
  .rest {
    gap: 20px;
  }
  .go {
    position: sticky;
    bottom: 10px;
    max-width: 24rem;
    margin: 20px auto 0;
    font-size: 1.1rem;
    filter: drop-shadow(0 4px 8px #0005);
  }
  .go > :global(.button) {
    min-height: 54px;
  }
  @media (min-width: 760px) {
    .go {
      width: calc(50% - 10px);
      max-width: none;
      margin-right: 0;
    }
  }
  :global(html):has(.go) {
    /* A field that takes the focus scrolls clear of the button. */
    scroll-padding-bottom: 80px;
  }
</style>
