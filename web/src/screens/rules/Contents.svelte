<!-- @component The table of contents: each chapter unfolds to a link to each of its rules. -->
<script lang="ts">
  import { addressOf } from '$kit/address';
  import { t } from '$kit/i18n.svelte';
  import type { Chapter } from '../../games/rulebook';

  interface Props {
    chapters: Chapter[];
    pathOf: (rule: string) => string;
    onpick: (rule: string) => void;
  }

  const { chapters, pathOf, onpick }: Props = $props();
  let nav: HTMLElement;

  export function focus(): void {
    nav.querySelector('summary')?.focus({ preventScroll: true });
    nav.scrollIntoView();
  }

  function pick(event: MouseEvent, rule: string): void {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    onpick(rule);
  }
</script>

<nav class="hp-card" aria-label={t('rules.contents')} bind:this={nav}>
  <h2>{t('rules.contents')}</h2>
  {#each chapters as { id, title, rules } (id)}
    <details>
      <summary>{title}</summary>
      {#each rules as rule (rule.id)}
        <a href={addressOf(pathOf(rule.id))} onclick={(event) => pick(event, rule.id)}>{rule.title}</a>
      {/each}
    </details>
  {/each}
</nav>

<style>
  nav {
    padding-bottom: 6px;
    scroll-margin-top: 8px;
  }
  details + details {
    border-top: 1px solid var(--line);
  }
  summary {
    min-height: var(--touch);
    padding-block: 10px;
    font-weight: 600;
    cursor: pointer;
  }
  a {
    display: flex;
    align-items: center;
    min-height: var(--touch);
    padding-left: 1.1em;
    font-size: 0.95rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
</style>
