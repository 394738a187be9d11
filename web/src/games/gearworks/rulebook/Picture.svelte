<!-- @component A spark, a part, a tinkerer or the Rival, beside a rule's title. -->
<script lang="ts">
  import Part from '../art/Part.svelte';
  import Portrait from '../art/Portrait.svelte';
  import Spark from '../art/Spark.svelte';

  const { name }: { name: string } = $props();
</script>

<span aria-hidden="true">
  {#if name === 'spark'}<Spark />{:else if name === 'part'}<Part part="B" />{:else}<Portrait who={name} />{/if}
</span>

<style>
  span {
    display: grid;
    place-items: center;
    width: 44px;
    height: 44px;
    padding: 3px;
    border-radius: 50%;
    background: #fbf1d6;
    box-shadow: inset 0 0 0 2px #c8952f;
    overflow: hidden;
    font-size: 28px;
    line-height: 1;
  }
</style>
