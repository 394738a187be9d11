<!-- @component The opponent to beat next, with the button that starts that game, and how many have been beaten. -->
<script lang="ts">
  import BotFace from '$kit/BotFace.svelte';
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import type { Snippet } from 'svelte';
  import { startAgainstBots } from '../../common/new-table';
  import { nextRung, type Rung } from './ladder';

  const { game, rungs, children }: { game: string; rungs: Rung[]; children: Snippet } = $props();
  const next = $derived(nextRung(rungs));
  const shown = $derived(next ?? rungs.at(-1));
  const beaten = $derived(rungs.filter(({ ahead }) => ahead).length);
  const id = $props.id();
</script>

{#if shown}
  {const name = $derived(t(shown.name_key))}
  <section class="hp-card hp-stack" aria-labelledby={id}>
    <div class="hp-row who">
      <BotFace face={shown.face} size={76} />
      <div class="hp-grow">
        <h2 {id}>
          <span class="hp-hint">{t(!next ? 'ladder.all_beaten' : beaten ? 'ladder.next' : 'ladder.first')}</span>
          {name} <small>{shown.rating}</small>
        </h2>
        <p class="hp-hint">{t(`opponents.about.${shown.face}`)}</p>
      </div>
    </div>
    <Button kind="primary" icon="play" wide onclick={() => startAgainstBots(game, [shown.bot])}>
      {t('ladder.challenge', { bot: name })}
    </Button>
    <div>
      <div class="steps" aria-hidden="true">
        {#each rungs as { bot, ahead } (bot)}<i class={{ ahead, next: bot === next?.bot }}></i>{/each}
      </div>
      <p class="hp-hint">{t('ladder.beaten', { beaten, all: rungs.length })}</p>
    </div>
    <p class="hp-hint how">{t('ladder.how')}</p>
    {@render children()}
  </section>
{/if}

<style>
  section {
    display: flex;
    flex-direction: column;
  }
  .how {
    flex: 1;
  }
  .who {
    flex-wrap: wrap;
    gap: 4px 14px;
  }
  .hp-grow {
    flex-basis: 9rem;
  }
  h2 {
    font-size: 1.7rem;
  }
  h2 > span {
    display: block;
    font-family: var(--font);
    font-weight: 600;
  }
  small {
    color: var(--ink-soft);
    font-size: 1.1rem;
  }
  .steps {
    display: flex;
    gap: 3px;
    margin-bottom: 4px;
  }
  i {
    flex: 1;
    height: 10px;
    border-radius: 5px;
    background: var(--surface-2);
  }
  .ahead {
    background: var(--good);
  }
  .next {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
</style>
