<!-- @component Asks for the server's password, until the server takes it or the sheet is closed. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import Sheet from '$kit/Sheet.svelte';
  import { failureText } from './failures';
  import TextField from './TextField.svelte';

  const { onpassword, onclose }: { onpassword: (password: string) => Promise<unknown>; onclose: () => void } = $props();
  let password = $state('');
  let problem = $state('');
  let busy = $state(false);

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    busy = true;
    problem = await onpassword(password).then(() => '', failureText);
    busy = false;
  }
</script>

<Sheet title={t('password.title')} {onclose}>
  <form class="hp-stack" {onsubmit}>
    <p class="hp-hint">{t('password.hint')}</p>
    <div class="hp-row">
      <div class="hp-grow">
        <!-- Plain text, since a password field turns the Hangul keyboard off, and a group shares this one anyway. -->
        <TextField
          bind:value={password}
          label={t('password.label')}
          autocapitalize="none"
          autocorrect="off"
          spellcheck="false"
          autofocus
          required
        />
      </div>
      <Button kind="primary" type="submit" disabled={busy}>{t('page.ok')}</Button>
    </div>
    <p class="problem" role="alert">{problem}</p>
  </form>
</Sheet>

<style>
  .problem {
    color: var(--bad);
  }
</style>
