<!-- @component Asks for a name, and does something with it. A refusal stays in sight beside what was typed. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { untrack } from 'svelte';
  import { failureText } from './failures';
  import TextField from './TextField.svelte';

  interface Props {
    initial?: string;
    label?: string;
    action: string;
    autofocus?: boolean;
    onname: (name: string) => Promise<unknown>;
  }

  const { initial = '', label, action, autofocus, onname }: Props = $props();
  let name = $state(untrack(() => initial));
  let problem = $state('');
  let busy = $state(false);

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    busy = true;
    problem = await onname(name).then(() => '', failureText);
    busy = false;
  }
</script>

<form {onsubmit}>
  <div class="hp-row">
    <div class="hp-grow">
      <TextField bind:value={name} label={label ?? t('page.name.yours')} {autofocus} required />
    </div>
    <Button kind="primary" type="submit" disabled={busy}>{action}</Button>
  </div>
  <p role="alert">{problem}</p>
</form>

<style>
  p {
    color: var(--bad);
  }
</style>
