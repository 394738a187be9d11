<!-- @component The game's reference card, the options that this table plays by, and its rules in full. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import Sheet from '$kit/Sheet.svelte';
  import type { Game, Scene } from '../games/contract';
  import { loadRulebook } from '../games/registry';
  import Rulebook from '../games/Rulebook.svelte';
  import OptionList from './OptionList.svelte';

  interface Props {
    id: string;
    game: Game;
    scene: Scene;
    options: Record<string, unknown>;
    onclose: () => void;
  }

  const { id, game, scene, options, onclose }: Props = $props();

  let book = $state<HTMLElement>();
</script>

<Sheet title={t(`${id}.reference`)} wide {onclose}>
  <div class="hp-stack">
    <Button icon="book" onclick={() => book?.scrollIntoView()}>{t('page.how_to_play')} ↓</Button>
    <game.Reference {scene} />
    <h3>{t('page.rules')}</h3>
    <OptionList game={id} {options} names={scene.seats.map(({ name }) => name)} />
    <h2 bind:this={book}>{t('page.how_to_play')}</h2>
    {#await loadRulebook(id)}
      <p class="hp-hint">{t('page.loading')}</p>
    {:then rulebook}
      <Rulebook book={rulebook} config={{ players: scene.seats.length, options, reference: scene.reference }} atTable />
    {:catch}
      <p>{t('page.unreachable')}</p>
    {/await}
  </div>
</Sheet>
