<!-- @component A tinkerer, or the Rival. -->
<script lang="ts">
  import './art.css';

  const { who }: { who: string } = $props();
</script>

{#snippet bust(coat: string, skin: string)}
  <path class={coat} d="M6 47q1-13 18-13t18 13z" />
  <circle class={skin} cx="24" cy="23" r="12" />
  <path d="M21 29q3 2.5 6 0" />
{/snippet}

<svg class="gw-art" viewBox="0 0 48 48" aria-hidden="true">
  {#if who === 'painter'}
    <path class="copper" d="M11 18q-5 12 1 17h24q6-5 1-17z" />
    {@render bust('cream', 'skin')}
    <path class="red" d="M9 18C6 8 22 3 33 7q8 4 4 10-14-5-28 1z" /><path d="M24 5V2M19.5 23v1m9-1v1" />
    <circle class="teal flat" cx="17" cy="41" r="2.2" /><circle class="red flat" cx="26" cy="43" r="1.8" />
    <path class="thick" d="m38 46 4-14" /><path class="teal" d="M39 32q0-6 6-9 2 7-1 10z" />
  {:else if who === 'grinder'}
    {@render bust('copper', 'tan')}
    <path class="ink" d="M12 19q-2-14 12-13 14-1 12 13-3-7-12-7t-12 7z" /><path class="thick" d="M12 22h24" />
    <circle class="glass" cx="18.5" cy="22" r="4.5" /><circle class="glass" cx="29.5" cy="22" r="4.5" />
    <circle class="tin" cx="39" cy="40" r="7" /><circle class="iron" cx="39" cy="40" r="2" /><path
      class="thin"
      d="m42 30 1-4m2 6 2-2"
    />
  {:else if who === 'fitter'}
    {@render bust('teal', 'skin')}
    <path class="brass" d="M11 18Q11 6 24 6t13 12h5q0 2-5 2H11z" /><path d="M19.5 23v1m9-1v1M17 36v11m14-11v11" />
    <path class="wood" d="M24 27q-5-3-9 3 6 2 9-1 3 3 9 1-4-6-9-3z" />
    <path class="tin" d="M4 47V35q-5-5 0-10v5h4v-5q5 5 0 10v12z" />
  {:else if who === 'designer'}
    <circle class="tin" cx="24" cy="7" r="5.5" />
    {@render bust('leaf', 'skin')}
    <path class="tin" d="M12 22q-1-12 12-12t12 12q-8-2-12-8-4 6-12 8z" />
    <circle class="cream thin" cx="19" cy="23.5" r="3.5" /><circle class="cream thin" cx="29" cy="23.5" r="3.5" /><path
      d="M19 23.5v.1m10-.1v.1M23 23h2"
    />
    <path class="glass" d="m30 35 16-3 1 13-16 2z" /><path class="thin" d="m34 43 4-7 5 6z" />
  {:else if who === 'rival'}
    <path class="iron" d="M6 47q1-12 18-12t18 12z" /><path d="M24 10V5" /><circle class="red" cx="24" cy="4" r="2.5" />
    <path class="brass" d="M7 18h34v10H7z" /><rect class="iron" x="11" y="10" width="26" height="25" rx="6" />
    <path class="glow" d="m15 17 7 3v3h-7zM33 17l-7 3v3h7z" /><path
      class="tin thin"
      d="M17 27h14v4H17zM21.5 27v4m5-4v4"
    />
  {:else}
    {@render bust('wood', 'skin')}
    <path class="wood" d="M12 21Q11 9 24 9t12 12q-5-2-7-6-7 5-17 6z" /><path d="M19.5 23v1m9-1v1" />
  {/if}
</svg>
