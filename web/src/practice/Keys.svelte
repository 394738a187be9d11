<!-- @component Binds a study screen's keyboard shortcuts while it is mounted, and lists them for the sheet that `?` opens. -->
<script lang="ts" module>
  import { onKeys, type Command, type Shortcut } from '$kit/keys';
  import { SvelteSet } from 'svelte/reactivity';

  const mounted = new SvelteSet<() => Command[]>();

  export function boundKeys(): Shortcut[] {
    return [...mounted].flatMap((read) => read());
  }
</script>

<script lang="ts">
  import { onMount } from 'svelte';

  const { commands }: { commands: Command[] } = $props();

  onMount(() => {
    const read = () => commands;
    mounted.add(read);
    return () => mounted.delete(read);
  });
</script>

<svelte:window onkeydown={onKeys(Object.fromEntries(commands.map(({ key, run }) => [key, run])))} />
