<!-- @component The player's own profile in one game: `profile/GAME`, or with no game in the one played last. -->
<script lang="ts">
  import { backend } from '../../backend/backend';
  import WhenLoaded from '../../common/WhenLoaded.svelte';
  import { loadHabitThemes } from '../../games/registry';
  import { AccuracyState } from './accuracy-state.svelte';
  import Profile from './Profile.svelte';
  import { loadStanding } from './standing';

  const { parts }: { parts: string[] } = $props();

  async function open() {
    const standing = await loadStanding(parts[0]);
    if (!standing) return undefined;
    const { game } = standing;
    const [history, themes] = await Promise.all([backend.accuracy.history(game), loadHabitThemes(game)]);
    return { standing, accuracy: new AccuracyState(history), themes };
  }
</script>

<WhenLoaded loading={open()}>
  {#snippet children(loaded)}<Profile {...loaded} />{/snippet}
</WhenLoaded>
