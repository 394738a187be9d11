<!-- @component The contraptions that only an owner's deck has. -->
<svelte:options namespace="svg" />

<script lang="ts" module>
  export const OWNERS_PLANS = ['A+C', 'A+D', 'B+D', 'B+E', 'C+E', '1+2', '1+3', '1+4', '2+3', '2+4', '3+4'];
</script>

<script lang="ts">
  import PartShape from './PartShape.svelte';

  const { plan }: { plan: string } = $props();
</script>

{#if plan === 'A+C'}
  <PartShape part="A" x={48} y={31} size={20} />
  <path class="gold" d="M2 59q8-8 20-8h16q2-11 11-11t10 10q0 9-10 9z" /><path d="M49 51q4 3 7-1" />
  <circle class="copper" cx="22" cy="38" r="16" /><path d="M22 38q4-3 5 2t-6 6-8-9 10-9 12 11" />
  <PartShape part="C" x={50} y={14} size={25} turn={45} /><circle class="ink" cx="51" cy="11" r="2" />
{:else if plan === 'A+D'}
  <path class="thin" d="m14 60 5-4m31 4-5-4M9 53l7-1m39 1-7-1" />
  <PartShape part="A" x={32} y={52} size={20} />
  <path class="red" d="M22 30 6 28l-3-7h5l4 5 11-1z" /><path class="thick" d="M33 14v10" />
  <ellipse class="teal" cx="35" cy="33" rx="17" ry="11" /><path class="glass" d="M37 22q14 1 15 12H37z" />
  <PartShape part="D" x={33} y={12} size={25} turn={60} />
{:else if plan === 'B+D'}
  <path class="thin" d="M13 29v11m19-11v16m19-16v11M3 14q6-4 12 0M48 10q6-4 12 0" /><path class="thick" d="M32 14v14" />
  <path class="wood" d="M7 27h50v5H7z" /><PartShape part="D" x={32} y={13} size={25} />
  <PartShape part="B" x={12} y={46} size={18} turn={15} /><PartShape part="B" x={52} y={46} size={18} turn={15} />
  <PartShape part="B" x={31} y={52} size={21} turn={15} />
{:else if plan === 'B+E'}
  <path class="teal" d="M4 61V26a13 13 0 0 1 26 0v35z" /><circle class="glass" cx="17" cy="27" r="6" />
  <circle class="brass" cx="25" cy="44" r="2.2" /><path d="M30 55h8" />
  <PartShape part="B" x={46} y={18} size={27} turn={-12} /><path class="thin" d="m59 9 3-3m-1 10 3-1M33 8l-3-3" />
  <PartShape part="E" x={47} y={50} size={23} turn={180} /><path class="thin" d="m42 37 2-3m8 3-2-3" />
{:else if plan === 'C+E'}
  <path class="tan flat" d="M2 58q15-7 30-3t30 1v6H2z" /><path class="thick" d="M6 8h8l24 20" />
  <circle class="glow" cx="41" cy="54" r="5" /><circle class="glow" cx="52" cy="56" r="4" /><path d="M41 52v4" />
  <PartShape part="E" x={43} y={32} size={26} /><path class="thin" d="m31 48-2 4m27-5 3 3" />
  <PartShape part="C" x={15} y={32} size={27} turn={-90} />
{:else if plan === '1+2'}
  <path d="M9 42q-8-2-6-11t2-10" /><PartShape part="2" x={25} y={16} size={25} turn={-8} />
  <path class="tin" d="M8 47q-1-22 21-22 17 0 31 19 0 3-4 3z" /><circle class="skin" cx="42" cy="26" r="6.5" />
  <circle class="ink" cx="49" cy="38" r="1.5" /><circle class="red" cx="60" cy="44" r="2.3" />
  <PartShape part="1" x={19} y={50} size={20} /><PartShape part="1" x={43} y={52} size={16} />
{:else if plan === '1+3'}
  <path class="thin" d="M2 6h60" /><path d="m26 21-7-8 7-7 7 7z" /><path class="beam" d="m54 37 10-9v20z" />
  <rect class="red" x="4" y="22" width="42" height="27" rx="4" /><path class="cream" d="M2 20h46v4H2z" />
  <path class="gold" d="M8 28h9v10H8zM21 28h9v10h-9zM34 28h9v10h-9z" />
  <PartShape part="3" x={53} y={38} size={19} turn={90} />
  <PartShape part="1" x={14} y={52} size={19} /><PartShape part="1" x={36} y={52} size={19} />
{:else if plan === '1+4'}
  <circle class="cream thin" cx="34" cy="10" r="4.5" /><circle class="cream thin" cx="25" cy="6" r="3" />
  <PartShape part="4" x={49} y={21} size={22} turn={90} />
  <rect class="iron" x="22" y="29" width="36" height="18" rx="7" /><path class="brass" d="M34 29h4v18h-4z" />
  <path class="red" d="M5 19h19v28H5zM54 47h3l6 10h-9z" /><path class="glass" d="M9 24h11v9H9z" />
  <path class="iron" d="M2 15h25v4H2z" />
  <PartShape part="1" x={16} y={49} size={26} /><PartShape part="1" x={43} y={52} size={19} />
{:else if plan === '2+3'}
  <circle class="beam" cx="27" cy="30" r="22" /><path d="M21 11a6 7 0 0 1 12 0" />
  <PartShape part="2" x={49} y={51} size={22} turn={90} />
  <path class="glass" d="M16 18h22l3 26H13z" /><PartShape part="3" x={27} y={33} size={22} />
  <path class="teal" d="m12 19 8-8h14l8 8z" /><rect class="wood" x="10" y="44" width="32" height="15" rx="2" />
  <path d="M53 24V12l7 3" /><circle class="ink" cx="50.5" cy="24" r="2.3" />
{:else if plan === '2+4'}
  <path class="water" d="M46 15q6-9 13-4M46 17q9-3 13 4" />
  <PartShape part="4" x={39} y={22} size={21} /><PartShape part="2" x={21} y={25} size={19} turn={-25} />
  <path class="teal" d="M12 44Q4 42 2 31q7 1 9 6 3-3 6-1 7-6 22-6 20 0 20 15 0 11-21 11-20 0-26-12z" />
  <circle class="ink" cx="47" cy="40" r="1.7" /><path d="M44 47q7 4 14 0" />
  <path class="water" d="M3 59q5-6 10 0t10 0 10 0 10 0 10 0 8-1" />
{:else}
  <circle class="beam" cx="26" cy="15" r="14" /><path class="thick" d="M11 35q-9 0-8 8t7 8" />
  <circle class="cream thin" cx="59" cy="22" r="3" /><circle class="cream thin" cx="55" cy="13" r="2" />
  <PartShape part="4" x={50} y={40} size={23} /><PartShape part="3" x={26} y={16} size={24} />
  <path class="copper" d="M9 57q-3-29 17-29t17 29z" /><path class="shine" d="M15 47q0-9 6-12" />
  <path class="iron" d="M7 56h38v5H7zM18 26h16v4H18z" />
{/if}
