<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import PlayerBadge from '$kit/PlayerBadge.svelte';
  import { backend } from '../../backend/backend';
  import { botText, levels } from '../../common/bots';
  import TextField from '$kit/TextField.svelte';
  import type { Draft } from './draft.svelte';

  const { game, draft, index }: { game: string; draft: Draft; index: number } = $props();
  const seat = $derived(draft.seats[index]);
  const number = $derived(index + 1);
</script>

{#if seat}
  <li>
    <span class="badge"><PlayerBadge seat={index} size={32} /></span>
    <div class="hp-stack">
      {#if index !== draft.mine}
        <select class="hp-field" aria-label={t('page.setup.seat', { number })} bind:value={seat.holder}>
          {#if !backend.local}<option value="open">{t('page.setup.friend')}</option>{/if}
          <option value="me">{t('page.setup.here')}</option>
          {#each levels() as level (level)}<option value={level}>{botText(level)}</option>{/each}
        </select>
      {/if}
      {#if seat.holder === 'me'}
        <TextField
          bind:value={seat.name}
          label={index !== draft.mine ? t('page.name.of', { number }) : t('page.name.yours')}
          required
        />
      {/if}
      {#each draft.seatOptions as option (option.name)}
        {const key = $derived(`${game}.option.${option.name}`)}
        <div class="hp-row">
          <select
            class="hp-field pick"
            aria-label="{t('page.setup.seat', { number })}: {t(key)}"
            bind:value={() => seat.picks[option.name] ?? '', (value) => draft.pick(seat, option, value)}
          >
            {#each option.values as value (value)}<option {value}>{t(`${key}.${value}`)}</option>{/each}
          </select>
          <p class="hp-hint hp-grow">{t(`${key}.${seat.picks[option.name]}.hint`)}</p>
        </div>
      {/each}
    </div>
  </li>
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 10px;
  }
  .badge {
    padding-top: 6px;
  }
  .hp-stack {
    gap: 6px;
  }
  .pick {
    width: 6.8rem;
    padding-inline: 6px 0;
    border-color: transparent;
    background: var(--surface-2);
  }
  .hp-row {
    flex-wrap: wrap;
  }
  p {
    flex-basis: 7rem;
    font-size: 0.78rem;
    line-height: 1.3;
  }
</style>
