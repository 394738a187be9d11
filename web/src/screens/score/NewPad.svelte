<!-- @component Asks who is playing, and begins a score pad. It offers the players of the last one. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import Choice from '$kit/Choice.svelte';
  import { t } from '$kit/i18n.svelte';
  import { namesOrNumbers } from '$kit/typed-names';
  import { untrack } from 'svelte';
  import { loadRealGames, newRealGameId, saveRealGame, type RealGame } from '../../common/real-games';
  import { site } from '../../common/site/site.svelte';
  import NameFields from './NameFields.svelte';

  const { game, players, onbegin }: { game: string; players: number[]; onbegin: (pad: RealGame) => void } = $props();
  const id = newRealGameId();
  let count = $state(untrack(() => Math.max(...players)));
  let names = $state<string[]>([]);

  async function lastNames(): Promise<string[] | undefined> {
    return (await loadRealGames()).find((each) => each.screen === 'score' && each.game === game)?.names;
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!(await site.waitForEngine())) return;
    const pad = { id, game, screen: 'score', names: namesOrNumbers(names, count), winners: null, data: undefined };
    await saveRealGame(pad);
    onbegin({ ...pad, updatedAt: Date.now() / 1000 });
  }
</script>

<form class="hp-card hp-stack" {onsubmit}>
  <Choice
    legend={t('page.setup.count')}
    values={players}
    value={count}
    text={String}
    onchange={(next) => (count = next)}
  />
  <p class="hp-hint">{t('score.order')}</p>
  <NameFields bind:names {count} />
  {#await lastNames() then last}
    {#if last}
      <Button kind="quiet" icon="people" onclick={() => ([names, count] = [[...last], last.length])}>
        {t('score.same_players')}
      </Button>
    {/if}
  {/await}
  <Button kind="primary" type="submit">{t('page.start')}</Button>
</form>

<style>
  form {
    width: 100%;
    max-width: 28rem;
    margin-inline: auto;
  }
</style>
