<!-- @component Shows a component of deferred.ts, once its code has come. -->
<script lang="ts" generics="Props extends object">
  import { untrack, type Component } from 'svelte';

  interface Given {
    load: () => Promise<Component<Props>>;
    /** The component, if it is here already. */
    loaded?: Component<Props>;
    props: Props;
    Placeholder?: Component;
  }

  const { load, loaded, props, Placeholder }: Given = $props();
  let Loaded = $state.raw(untrack(() => loaded));
  let failed = $state.raw<{ failure: unknown }>();

  $effect(() => {
    // The app's boundary says so, and offers to load the page again.
    if (failed) throw failed.failure;
    if (!Loaded)
      load().then(
        (found) => (Loaded = found),
        (failure) => (failed = { failure }),
      );
  });
</script>

{#if Loaded}<Loaded {...props} />{:else if Placeholder}<Placeholder />{/if}
