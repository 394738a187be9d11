<!-- @component A whole screen for a `Practice`: the bar, the board, the reference card, and the caller's notes. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { onKeys } from '$kit/keys';
  import type { ComponentProps } from 'svelte';
  import ReferenceSheet from '../table/ReferenceSheet.svelte';
  import Desk from './Desk.svelte';
  import PracticeBoard from './PracticeBoard.svelte';

  type Props = Omit<ComponentProps<typeof Desk>, 'seq' | 'children'> &
    Omit<ComponentProps<typeof PracticeBoard>, 'openReference'>;

  const { practice, suggested, still, warnings, status, tools: own, ...desk }: Props = $props();
  const { id, game, scene } = $derived(practice);
  let showsReference = $state(false);
  const openReference = (): void => void (showsReference = true);
</script>

<svelte:window onkeydown={onKeys({ r: openReference })} />

<Desk {...desk} status={status ?? practice.news[0]} seq={practice.index}>
  {#snippet tools()}
    {@render own?.()}
    <Button kind="quiet" icon="card" label={t(`${id}.reference`)} onclick={openReference} />
  {/snippet}
  {#key practice}<PracticeBoard {practice} {suggested} {still} {warnings} {openReference} />{/key}
</Desk>

{#if showsReference}
  <ReferenceSheet {id} {game} {scene} options={practice.first.options} onclose={() => (showsReference = false)} />
{/if}
