<!-- @component The personal link: making it, showing it, and renewing it. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import LinkBox from '$kit/LinkBox.svelte';
  import { catalogue } from '../../common/catalogue';
  import { attempt } from '../../common/failures';
  import type { Confirmation } from '../../table/ConfirmSheet.svelte';
  import Card from './Card.svelte';
  import type { MyDetails } from './my-details.svelte';
  import { dateText } from './wording';

  const { mine, confirm }: { mine: MyDetails; confirm: (asked: Confirmation) => void } = $props();
  const link = $derived(mine.details?.link);
  let busy = $state(false);

  async function show(renews: boolean): Promise<void> {
    if (busy) return;
    busy = true;
    await attempt(() => mine.showLink(renews));
    busy = false;
  }

  function renew(): void {
    confirm({ title: t('me.link.renew'), text: t('me.link.renew.hint'), act: () => show(true) });
  }
</script>

<Card title={t('me.link')}>
  <p>{t('me.link.hint')}</p>
  {#if mine.shownLink}
    <p class="warning">{t('me.link.secret')}</p>
    <LinkBox {...mine.shownLink} label={t('me.link')} />
    {#if catalogue.reach !== 'anyone'}<p class="hp-hint">{t(`page.reach.${catalogue.reach}`)}</p>{/if}
  {:else if !link || link.is_known_here}
    <Button kind="primary" icon={link ? 'eye' : 'plus'} disabled={busy} onclick={() => show(false)}>
      {t(link ? 'me.link.show' : 'me.link.make')}
    </Button>
  {:else}
    <p class="hp-hint">{t('error.link_unknown_here')}</p>
  {/if}
  {#if link}
    <div class="hp-row">
      <p class="hp-hint hp-grow">{t('me.link.made', { date: dateText(link.created_at) })}</p>
      <Button onclick={renew}>{t('me.link.renew')}</Button>
    </div>
  {/if}
</Card>

<style>
  .warning {
    padding: 8px 12px;
    border-radius: var(--radius);
    background: var(--warn-bg);
    font-size: 0.875rem;
  }
  .hp-row {
    flex-wrap: wrap;
  }
  .hp-grow {
    flex-basis: 8rem;
  }
</style>
