<!-- @component A game's tutorial. -->
<script lang="ts">
  import { gameInfo } from '../../common/catalogue';
  import WhenLoaded from '../../common/WhenLoaded.svelte';
  import Lesson from './Lesson.svelte';
  import { Tutorial } from './tutorial.svelte';

  const { parts }: { parts: string[] } = $props();

  let loading = $state.raw(open());

  async function open(afresh = false): Promise<Tutorial | undefined> {
    const [game = ''] = parts;
    return gameInfo(game) && Tutorial.open(game, afresh);
  }
</script>

<WhenLoaded {loading}>
  {#snippet children(tutorial)}<Lesson {tutorial} onrestart={() => (loading = open(true))} />{/snippet}
</WhenLoaded>
