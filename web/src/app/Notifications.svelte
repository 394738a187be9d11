<!-- @component Keeps this device's subscription current, and follows a tapped notification. -->
<script lang="ts">
  import { answerServiceWorker } from '$kit/notifications';
  import { router } from '$kit/router.svelte';
  import { settings } from '$kit/settings.svelte';
  import { onMount, untrack } from 'svelte';
  import { guest } from '../common/guest.svelte';
  import { push } from '../common/push.svelte';

  onMount(() => answerServiceWorker((address) => router.go(address)));

  $effect(() => {
    // Signing in can make this device another guest of the same name, and then leads to another screen.
    void [guest.name, router.current, settings.language];
    untrack(() => void push.renew());
  });
</script>

<!-- An app on the home screen is not loaded again for weeks, and the permission is changed outside it. -->
<svelte:document onvisibilitychange={() => document.hidden || push.renew()} />
