<!-- @component The ways to a guest's name, link and devices. A stranger may have a link to open. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { backend } from '../../backend/backend';
  import { guest } from '../../common/guest.svelte';
</script>

{#if backend.person}<Button kind="quiet" icon="phone" href="me">{t('page.me')}</Button>{/if}
{#if guest.name !== null}
  <Button kind="quiet" onclick={() => guest.askName()}>{t('page.name.change', { name: guest.name })}</Button>
{/if}
