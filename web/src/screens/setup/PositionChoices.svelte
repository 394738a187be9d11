<!-- @component In place of the rules to choose: those of the position that the table begins at, and its hidden cards. -->
<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import Switch from '$kit/Switch.svelte';
  import type { GameInfo } from '../../backend/types';
  import OptionList from '../../table/OptionList.svelte';
  import type { Draft, Start } from './draft.svelte';

  const { game, draft, start }: { game: GameInfo; draft: Draft; start: Start } = $props();
</script>

<section class="hp-card hp-stack">
  <h2>{t('setup.position')}</h2>
  <p>{t('setup.position.turn', { number: start.turn + 1 })}</p>
  <OptionList game={game.id} options={start.options} names={start.names} />
  {#if game.has_secrets && start.players > 1}
    <Switch label={t('setup.redeal')} on={draft.redeals} onchange={(on) => (draft.redeals = on)} />
    <p class="hp-hint">{t(draft.redeals ? 'setup.redeal.on' : 'setup.redeal.off')}</p>
  {/if}
</section>
