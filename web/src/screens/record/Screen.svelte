<!-- @component Opens a record from a file or from pasted text. The server decodes it, so any encoding will do. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { loadGameMessages, t } from '$kit/i18n.svelte';
  import { router } from '$kit/router.svelte';
  import { backend } from '../../backend/backend';
  import { catalogue } from '../../common/catalogue';
  import { failureText } from '../../common/failures';
  import Loading from '../../common/Loading.svelte';
  import Page from '../../common/Page.svelte';
  import { site } from '../../common/site/site.svelte';
  import { linkedGame, linkTo } from '../../practice/links';
  import Replay from '../replay/Replay.svelte';
  import { ReplayState } from '../replay/replay-state.svelte';

  let text = $state('');
  let problem = $state('');
  let replayState = $state.raw<ReplayState>();
  let bytes = $state.raw(new Uint8Array());
  let chooser = $state<HTMLInputElement>();
  let isStarting = $state(true);

  async function open(record: Blob): Promise<void> {
    problem = '';
    try {
      // Any game's rules may refuse the record.
      await Promise.all(catalogue.games.map(({ id }) => loadGameMessages(id)));
      // The bytes are read once: the file may be gone by the time that another seat's view is asked for.
      bytes = new Uint8Array(await record.arrayBuffer());
      const kept = new Blob([bytes]);
      if (!(await site.waitForEngine())) return;
      replayState = await ReplayState.open((perspective) => backend.study.replay(kept, perspective));
    } catch (failure) {
      problem = failureText(failure);
    }
  }

  /** Opens the record that the address holds, as it does after Back or a reload. */
  async function openLinked(): Promise<void> {
    const linked = await linkedGame();
    if (!linked) return;
    await open(linked.record);
    replayState?.goTo(linked.at ?? 0);
  }

  async function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
    if (input.files?.[0]) await open(input.files[0]);
    // Otherwise choosing the same file again, once corrected, would be no change.
    input.value = '';
  }

  function ondrop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file || replayState) return;
    event.preventDefault();
    void open(file);
  }

  void openLinked()
    .catch((failure) => (problem = failureText(failure)))
    .finally(() => (isStarting = false));

  $effect(() => replayState && router.replaceSoon(linkTo('record', { record: bytes }, { at: replayState.index })));
</script>

<svelte:window {ondrop} ondragover={(event) => event.preventDefault()} />

{#if replayState}
  <Replay {replayState} back="record" source={{ record: bytes }} />
{:else if isStarting}
  <Loading />
{:else}
  <Page title={t('page.record.open')} lead={t('page.record.lead')}>
    <div class="hp-card hp-stack">
      <input type="file" hidden bind:this={chooser} {onchange} />
      <Button icon="open" onclick={() => chooser?.click()}>{t('page.record.file')}</Button>
      <label class="hp-stack">
        {t('page.record.paste')}
        <textarea class="hp-field" rows="8" spellcheck="false" autocapitalize="off" bind:value={text}></textarea>
      </label>
      <p role="alert">{problem}</p>
      <Button kind="primary" disabled={!text.trim()} onclick={() => open(new Blob([text]))}>{t('page.replay')}</Button>
    </div>
  </Page>
{/if}

<style>
  .hp-card {
    max-width: 40rem;
  }
  textarea {
    font-family: ui-monospace, monospace;
    resize: vertical;
  }
  p {
    color: var(--bad);
  }
</style>
