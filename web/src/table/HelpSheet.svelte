<!-- @component The game in words, on request, and the keyboard's shortcuts. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import type { Shortcut } from '$kit/keys';
  import { announce } from '$kit/notices.svelte';
  import Sheet from '$kit/Sheet.svelte';
  import type { Question } from '../games/contract';

  const { questions, shortcuts, onclose }: { questions: Question[]; shortcuts: Shortcut[]; onclose: () => void } =
    $props();
  const SYMBOLS: Record<string, string> = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓' };
  let answer = $state('');

  function ask(question: Question): void {
    answer = question.answer();
    announce(answer);
  }

  function keyName(key: string): string {
    return SYMBOLS[key] ?? key.replace(/\b\w/g, (initial) => initial.toUpperCase());
  }
</script>

<Sheet title={t('page.help')} {onclose}>
  <div class="hp-stack">
    {#if questions.length}
      <h3>{t('page.help.ask')}</h3>
      <div class="hp-row questions">
        {#each questions.filter(({ keyOnly }) => !keyOnly) as question (question.key)}
          <Button onclick={() => ask(question)}>
            {t(question.label, question.params)} <kbd>{keyName(question.key)}</kbd>
          </Button>
        {/each}
      </div>
      {#if answer}<p class="answer">{answer}</p>{/if}
    {/if}
    <h3>{t('page.help.keys')}</h3>
    <dl>
      {#each [...shortcuts, ...questions.filter(({ keyOnly }) => keyOnly)] as { key, label, params } (key)}
        <dt><kbd>{keyName(key)}</kbd></dt>
        <dd>{t(label, params)}</dd>
      {/each}
    </dl>
  </div>
</Sheet>

<style>
  .questions {
    flex-wrap: wrap;
  }
  .answer {
    padding: 8px 12px;
    border-radius: var(--radius);
    background: var(--surface-2);
    white-space: pre-line;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 6px 12px;
    margin: 0;
  }
  dd {
    margin: 0;
  }
  kbd {
    padding: 1px 6px;
    border: 1px solid var(--line-strong);
    border-radius: 5px;
    font: 0.8rem var(--font);
    white-space: nowrap;
  }
</style>
