<script lang="ts">
  const { label, on, onchange }: { label: string; on: boolean; onchange: (on: boolean) => void } = $props();
</script>

<label class="hp-row">
  <span class="hp-grow">{label}</span>
  <input type="checkbox" role="switch" bind:checked={() => on, onchange} />
</label>

<style>
  label {
    cursor: pointer;
  }
  input {
    flex: none;
    width: 50px;
    height: var(--touch);
    margin: 0;
    border-block: 8px solid transparent;
    border-radius: 14px / 22px;
    background: radial-gradient(circle, var(--surface) 10px, transparent 11px) 0 0 / 28px 28px no-repeat
      var(--line-strong);
    background-clip: padding-box;
    cursor: inherit;
    transition: background-position 0.15s;
    appearance: none;
  }
  input:checked {
    background-color: var(--good);
    background-position: 100% 0;
  }
  @media (forced-colors: active) {
    input {
      appearance: auto;
    }
  }
</style>
