<!-- @component A group's unfinished tables, and the way to its next: for a visitor, that is to join. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import TextForm from '$kit/TextForm.svelte';
  import type { TableSummary } from '../../backend/types';
  import { catalogue } from '../../common/catalogue';
  import { errorOf } from '../../common/failures';
  import GameCover from '../../common/GameCover.svelte';
  import { guest } from '../../common/guest.svelte';
  import { gameName, nameOf } from '../../common/names';
  import type { GroupState } from './group-state.svelte';

  const { page }: { page: GroupState } = $props();
  const { group } = $derived(page);
  const openSeats = ({ seats }: TableSummary): number => seats.filter(({ name }) => name === null).length;

  function stateOf(table: TableSummary): string {
    const mover = table.turn === null ? undefined : table.seats[table.turn];
    if (mover) return table.my_turn ? t('page.turn.mine') : t('page.turn.other', { name: nameOf(mover) });
    return openSeats(table) ? t('group.table.open', { count: openSeats(table) }) : t('page.tables.waiting');
  }

  async function join(name: string): Promise<void> {
    await guest.setName(name);
    await page.change((api) => api.join());
  }
</script>

<section class="hp-card hp-stack">
  {#if group.tables.length}
    <h2>{t('group.tables')}</h2>
    <ul class="hp-list hp-stack">
      {#each group.tables as table (table.id)}
        {const action = $derived(table.my_seats.length ? 'mine' : openSeats(table) ? 'sit' : 'watch')}
        <li class="hp-row">
          <div class="cover"><GameCover game={table.game} /></div>
          <div class="hp-grow">
            <p><strong>{gameName(table.game)}</strong></p>
            <p>{stateOf(table)}</p>
            <p class="hp-hint">
              {table.seats
                .filter(({ name }) => name)
                .map(nameOf)
                .join(', ')}
            </p>
          </div>
          <Button kind={action === 'watch' ? 'plain' : 'primary'} href="t/{table.id}">
            {t(`group.table.${action}`)}
          </Button>
        </li>
      {/each}
    </ul>
  {/if}
  {#if group.is_member}
    <h2>{t(group.tables.length ? 'group.next.another' : 'group.next')}</h2>
    <div class="hp-buttons">
      {#each catalogue.games as { id } (id)}
        <Button kind={group.tables.length ? 'plain' : 'primary'} href="new/{id}/group/{group.link}">
          {gameName(id)}
        </Button>
      {/each}
    </div>
    <p class="hp-hint">{t('group.next.hint')}</p>
  {:else}
    <h2>{t('group.join.title')}</h2>
    <p class="hp-hint">{t('group.join.hint')}</p>
    <TextForm
      label={t('page.name.yours')}
      initial={guest.chosenName}
      submitLabel={t('group.join')}
      submit={(name) => errorOf(join(name))}
    />
  {/if}
</section>

<style>
  li {
    flex-wrap: wrap;
    gap: 10px;
    justify-content: flex-end;
    padding: 8px;
    border-radius: 16px;
    background: var(--bg);
  }
  .cover {
    flex: none;
    width: 60px;
    border-radius: 7px;
  }
  .hp-grow {
    flex-basis: 7rem;
  }
</style>
