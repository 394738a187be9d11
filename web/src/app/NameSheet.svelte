<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import Sheet from '$kit/Sheet.svelte';
  import NameForm from './NameForm.svelte';
  import { session } from './session.svelte';

  const { ondone }: { ondone: (named: boolean) => void } = $props();

  async function onname(name: string): Promise<void> {
    await session.setName(name);
    ondone(true);
  }
</script>

<Sheet title={t('page.name.ask')} onclose={() => ondone(false)}>
  <div class="hp-stack">
    <p class="hp-hint">{t('page.name.hint')}</p>
    <NameForm initial={session.chosenName} action={t('page.ok')} {onname} autofocus />
  </div>
</Sheet>
