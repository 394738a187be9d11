<!-- @component A row of figures, each above its name. -->
<script lang="ts">
  const { figures }: { figures: [name: string, figure: string | number][] } = $props();
</script>

<dl>
  {#each figures as [name, figure] (name)}
    <div>
      <dt class="hp-hint">{name}</dt>
      <dd>{figure}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 5.5rem), 1fr));
    gap: 8px;
    margin: 0;
    text-align: center;
  }
  div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
  }
  dt {
    line-height: 1.2;
  }
  dd {
    margin: 0;
    font: 1.4rem var(--font-display);
  }
</style>
