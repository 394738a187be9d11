<!-- @component The game's reference card, and the options that this table plays by. -->
<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import Sheet from '$kit/Sheet.svelte';
  import type { Game, Scene } from '../games/contract';
  import Rules from './Rules.svelte';

  interface Props {
    id: string;
    game: Game;
    scene: Scene;
    options: Record<string, unknown>;
    onclose: () => void;
  }

  const { id, game, scene, options, onclose }: Props = $props();
</script>

<Sheet title={t(`${id}.reference`)} wide {onclose}>
  <div class="hp-stack">
    <game.Reference {scene} />
    <h3>{t('page.rules')}</h3>
    <Rules game={id} {options} />
  </div>
</Sheet>
