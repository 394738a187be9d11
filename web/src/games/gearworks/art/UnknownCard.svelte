<!-- @component A card that nobody has named: its back, with a question mark. It fills its parent. -->
<script lang="ts">
  import CardBack from './CardBack.svelte';
</script>

<span aria-hidden="true"><CardBack /></span>

<style>
  span {
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
    container-type: size;
  }
  span::after {
    content: '?';
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    border-radius: 6px;
    background: radial-gradient(circle, #5a3519 24cqmin, #0000 25cqmin);
    color: #fffaea;
    font: 52cqmin/1 var(--font-display);
  }
</style>
