<!-- @component What a member can change: the group's name and link, being called, and being a member. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { router } from '$kit/router.svelte';
  import Sheet from '$kit/Sheet.svelte';
  import Switch from '$kit/Switch.svelte';
  import TextForm from '$kit/TextForm.svelte';
  import { attempt, errorOf } from '../../common/failures';
  import ConfirmSheet from '../../table/ConfirmSheet.svelte';
  import type { GroupState } from './group-state.svelte';

  const { page }: { page: GroupState } = $props();
  const { group } = $derived(page);
  let sheet = $state<'rename' | 'renew' | 'leave' | null>(null);
  const onclose = (): void => void (sheet = null);
</script>

<section class="hp-card hp-stack">
  <h2>{t('group.settings')}</h2>
  <Switch
    label={t('group.calls')}
    on={group.is_called}
    onchange={(on) => attempt(() => page.change((api) => api.setCalled(on)))}
  />
  <p class="hp-hint">{t('group.calls.hint')}</p>
  <div class="hp-buttons">
    <Button icon="edit" onclick={() => (sheet = 'rename')}>{t('group.rename')}</Button>
    <Button icon="undo" onclick={() => (sheet = 'renew')}>{t('group.renew')}</Button>
    <Button icon="leave" onclick={() => (sheet = 'leave')}>{t('group.leave')}</Button>
  </div>
</section>

{#if sheet === 'rename'}
  <Sheet title={t('group.rename')} {onclose}>
    <TextForm
      autofocus
      label={t('group.name')}
      initial={group.name ?? ''}
      submitLabel={t('page.ok')}
      submit={(name) => errorOf(page.change((api) => api.rename(name)).then(onclose))}
    />
  </Sheet>
{:else if sheet === 'renew'}
  <ConfirmSheet
    title={t('group.renew')}
    text={t('group.renew.hint')}
    act={() => page.change((api) => api.renewLink())}
    {onclose}
  />
{:else if sheet === 'leave'}
  <ConfirmSheet
    title={t('group.leave')}
    text={t(group.members.length > 1 ? 'group.leave.hint' : 'group.leave.last')}
    act={() => page.api.leave().then(() => router.go('./'))}
    {onclose}
  />
{/if}
