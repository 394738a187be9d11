<!-- @component The questions put to the table, with the means to answer or withdraw them. -->
<script lang="ts">
  import Banner from '$kit/Banner.svelte';
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import type { Table, Vote } from '../backend/types';
  import { attempt } from '../common/failures';
  import { isByDays } from '../common/time';
  import Clock from './Clock.svelte';
  import type { LiveTable } from './live-table.svelte';
  import { isAboutMe, secondsShown, voteText } from './votes';

  /** `above` changes whenever what lies above the votes does. */
  const { live, table, above = '' }: { live: LiveTable; table: Table; above?: string } = $props();
  /** Buttons that have just appeared or moved wait this long: a finger may be on its way to what was there before. */
  const GUARD_MS = 1000;
  /** By days a vote stays for days, so one that needs nothing of this player can be put out of the board's way. */
  let dismissed = $state.raw<number[]>([]);
  const arrangement = $derived(
    String([above, dismissed, ...table.votes.map(({ id, can_answer }) => [id, can_answer])]),
  );
  let disabled = $state(true);

  $effect.pre(() => {
    void arrangement;
    disabled = true;
    const timer = setTimeout(() => (disabled = false), GUARD_MS);
    return () => clearTimeout(timer);
  });

  function answer(vote: Vote, agree: boolean): void {
    void attempt(() => live.api.vote(vote.id, agree));
  }
</script>

{#each table.votes.filter(({ id }) => !dismissed.includes(id)) as vote (vote.id)}
  <Banner
    text={voteText(vote, table, live.log)}
    ondismiss={isByDays(table) && !vote.can_answer ? () => (dismissed = [...dismissed, vote.id]) : undefined}
  >
    <Clock {table} seconds={secondsShown(vote, table)} since={live.receivedAt} />
    {#if vote.can_answer && !live.television}
      {const stays = $derived(isAboutMe(vote, table))}
      <div class="hp-row">
        <Button kind={stays ? 'primary' : 'plain'} {disabled} onclick={() => answer(vote, false)}>
          {t(stays ? 'page.vote.here' : 'page.vote.decline')}
        </Button>
        <Button kind={stays ? 'plain' : 'primary'} {disabled} onclick={() => answer(vote, true)}>
          {t('page.vote.agree')}
        </Button>
      </div>
    {:else if vote.mine && !live.television}
      <Button {disabled} onclick={() => answer(vote, false)}>{t('page.vote.withdraw')}</Button>
    {/if}
  </Banner>
{/each}
