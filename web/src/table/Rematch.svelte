<!-- @component The way from a result to the next game. A player goes only by their own tap. -->
<script lang="ts">
  import Alert from '$kit/Alert.svelte';
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { toast } from '$kit/notices.svelte';
  import { router } from '$kit/router.svelte';
  import { onMount, untrack } from 'svelte';
  import { backend } from '../backend/backend';
  import { attempt } from '../common/failures';
  import { gameName } from '../common/names';
  import GroupLink from './GroupLink.svelte';
  import { entryText } from './log';
  import type { TableSession } from './session.svelte';

  const { session }: { session: TableSession } = $props();
  const { live, table, seats } = $derived(session);
  const RESULT_ON_TELEVISION_MS = 15_000;
  const firstRev = untrack(() => table.rev);
  const offer = $derived(live.log.findLast(({ source, type }) => source === 'table' && type === 'rematch'));
  const offerText = $derived(offer && !seats[Number(offer.seat)]?.isMine ? entryText(offer, table.game, seats) : '');
  let busy = $state(false);
  let resultWasShown = $state(false);

  async function join(): Promise<void> {
    busy = true;
    await attempt(async () => {
      const next = await live.api.rematch();
      router.go(`t/${next.id}`);
      if (next.seat === null && !next.was_freed && !next.was_removed) toast(t('error.table_full'));
    });
    busy = false;
  }

  onMount(() => {
    const timer = setTimeout(() => (resultWasShown = true), RESULT_ON_TELEVISION_MS);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    // Nobody stands at a television to press the button.
    if (live.television && table.rematch && resultWasShown) router.go(`t/${table.rematch}/tv`);
  });
</script>

{#if table.seat !== null}
  <Button kind="primary" disabled={busy} onclick={join}>
    {t(table.rematch ? 'page.rematch.join' : 'page.rematch')}
  </Button>
  {#if offerText && offer && offer.rev > firstRev}<Alert text={offerText} detail={gameName(table.game)} />{/if}
{:else if table.rematch}
  <Button kind="primary" href="t/{table.rematch}{live.television ? '/tv' : ''}">{t('page.rematch.watch')}</Button>
{/if}
{#if offerText}<p>{offerText}</p>{/if}
{#if backend.groups && !live.television}
  <GroupLink groups={backend.groups} tableId={table.id} rematch={table.rematch} />
{/if}

<style>
  p {
    font-weight: 600;
    text-align: center;
  }
</style>
