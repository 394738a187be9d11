<!-- @component Says what is wrong with a field of a set-up, if the fault is that field's, and scrolls there. -->
<script lang="ts">
  import type { Fault } from '../contract';

  const { fault, field }: { fault: Fault | undefined; field: string } = $props();
</script>

{#if fault?.field === field}
  {#key fault}
    <p role="alert" {@attach (node) => node.scrollIntoView({ block: 'center' })}>{fault.text}</p>
  {/key}
{/if}

<style>
  p {
    width: 100%;
    padding: 6px 10px;
    border-radius: 8px;
    box-shadow: inset 0 0 0 1.5px var(--bad);
    color: var(--bad);
    font-size: 0.9rem;
    font-weight: 600;
  }
</style>
