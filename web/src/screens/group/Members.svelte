<!-- @component A group's members, and the link that brings more. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import LinkBox from '$kit/LinkBox.svelte';
  import { catalogue, sharedAddress } from '../../common/catalogue';
  import { groupPath } from '../../common/groups';
  import ConfirmSheet from '../../table/ConfirmSheet.svelte';
  import type { GroupState } from './group-state.svelte';

  const { page }: { page: GroupState } = $props();
  const { group } = $derived(page);
  let removing = $state<{ player: string; name: string }>();
</script>

<section class="hp-card hp-stack">
  <h2>{t('group.members')}</h2>
  <ol class="hp-list">
    {#each group.members as member (member.player)}
      <li class="hp-row">
        <span class={['hp-grow', { me: member.is_me }]}>{member.name}</span>
        {#if member.can_remove}
          <Button
            kind="quiet"
            class="hp-hint"
            aria-label={t('group.remove.label', { name: member.name })}
            onclick={() => (removing = member)}
          >
            {t('group.remove')}
          </Button>
        {/if}
      </li>
    {/each}
  </ol>
  {#if group.is_member}
    <LinkBox url={sharedAddress(groupPath(group))} label={t('group.link')} />
    <p class="hp-hint">{t('group.link.hint')}</p>
    {#if catalogue.reach !== 'anyone'}<p class="hp-hint"><strong>{t(`page.reach.${catalogue.reach}`)}</strong></p>{/if}
  {/if}
</section>

{#if removing}
  {const { player, name } = $derived(removing)}
  <ConfirmSheet
    title={t('group.remove')}
    text={t('group.remove.hint', { name })}
    act={() => page.change((api) => api.remove(player))}
    onclose={() => (removing = undefined)}
  />
{/if}

<style>
  li {
    flex-wrap: wrap;
    min-height: var(--touch);
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  .hp-grow {
    flex-basis: 6rem;
  }
  .me {
    font-weight: 700;
  }
</style>
