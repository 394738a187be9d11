<script lang="ts">
  import { addressOf } from '$kit/address';
  import { t } from '$kit/i18n.svelte';
  import Icon from '$kit/Icon.svelte';
  import type { ListedGroup } from '../../backend/groups';
  import { groupName, groupPath } from '../../common/groups';

  const { groups }: { groups: ListedGroup[] } = $props();
</script>

{#if groups.length}
  <section class="hp-card" aria-label={t('group.mine')}>
    <h2>{t('group.mine')}</h2>
    <ul class="hp-list hp-columns">
      {#each groups as group (group.link)}
        <li>
          <a class="hp-row" href={addressOf(groupPath(group))}>
            <Icon name="people" />
            <strong class="hp-grow hp-clip" data-excerpt>{groupName(group)}</strong>
            <Icon name="next" />
          </a>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  section {
    padding: 12px 8px 8px;
  }
  h2 {
    margin: 0 8px 4px;
    font-size: 1.25rem;
  }
  ul {
    gap: 0 20px;
  }
  a {
    min-height: var(--touch);
    padding-inline: 8px;
    border-radius: var(--radius);
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    background: var(--bg);
  }
</style>
