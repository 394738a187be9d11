<!-- @component An option that is the same for every seat unless someone is to have a handicap. It begins folded. -->
<script lang="ts">
  import Choice from '$kit/Choice.svelte';
  import { t } from '$kit/i18n.svelte';
  import { untrack } from 'svelte';
  import type { GameOption } from '../../backend/types';
  import { opponentFor } from '../../common/bots';
  import type { Draft, DraftSeat } from './draft.svelte';

  const { game, draft, option }: { game: string; draft: Draft; option: GameOption } = $props();
  const key = $derived(`${game}.option.${option.name}`);
  const wasChanged = untrack(() => draft.seats.some(({ picks }) => picks[option.name] !== option.values[0]));

  function nameOf({ holder, name }: DraftSeat): string {
    const opponent = opponentFor(holder);
    if (opponent) return t(opponent.name_key);
    return holder === 'open' ? t('page.setup.friend') : name.trim();
  }
</script>

<details open={wasChanged}>
  <summary>{t(`${key}.offer`)}</summary>
  <div class="hp-stack">
    <p class="hp-hint">{t(`${key}.hint`)}</p>
    {#each draft.seats as seat, index (index)}
      <Choice
        legend={[t('page.setup.seat', { number: index + 1 }), nameOf(seat)].filter(Boolean).join(' · ')}
        values={option.values}
        value={seat.picks[option.name]}
        text={(value) => t(`${key}.${value}`)}
        onchange={(value) => draft.pick(seat, option, value)}
      />
    {/each}
  </div>
</details>
