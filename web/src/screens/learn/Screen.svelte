<!-- @component A game's tutorial. -->
<script lang="ts">
  import { session } from '../../app/session.svelte';
  import Opening from '../../practice/Opening.svelte';
  import Lesson from './Lesson.svelte';
  import { Tutorial } from './tutorial.svelte';

  const { parts }: { parts: string[] } = $props();

  async function open(game = ''): Promise<Tutorial | undefined> {
    return session.game(game) && Tutorial.open(game);
  }
</script>

<Opening needs={open(parts[0])}>
  {#snippet children(tutorial)}<Lesson {tutorial} />{/snippet}
</Opening>
