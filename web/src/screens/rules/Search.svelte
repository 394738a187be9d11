<!-- @component The search field, and the rules that answer what is typed in it. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import TextField from '$kit/TextField.svelte';
  import RuleEntry from '../../games/Rule.svelte';
  import type { Chapter, Rule, Rulebook } from '../../games/rulebook';
  import { MAX_QUESTION_LENGTH, ruleSearch } from './search';

  interface Props {
    book: Rulebook;
    chapters: Chapter[];
    reference: unknown;
    onlink: (rule: Rule) => void;
  }

  const { book, chapters, reference, onlink }: Props = $props();

  let question = $state('');
  let form: HTMLFormElement;

  const rules = $derived(chapters.flatMap((chapter) => chapter.rules));
  const find = $derived(ruleSearch(rules, book.vocabulary));
  const answers = $derived(question.trim() ? find(question) : undefined);

  export function focus(): void {
    const field = form.querySelector('input');
    field?.focus();
    field?.select();
    form.scrollIntoView();
  }

  function clear(): void {
    question = '';
    focus();
  }

  /** The answers are there already, so Enter only puts a phone's keyboard away. */
  function onsubmit(event: Event): void {
    event.preventDefault();
    form.focus({ preventScroll: true });
  }
</script>

<div class="hp-card hp-stack" role="search">
  <form class="hp-row" tabindex="-1" bind:this={form} {onsubmit}>
    <!-- Typing brings the field to the top, so that the first answer shows above a phone's keyboard. -->
    <TextField
      bind:value={question}
      label={t('rules.search')}
      enterkeyhint="search"
      maxlength={MAX_QUESTION_LENGTH}
      onkeyup={() => question && form.scrollIntoView()}
    />
    {#if question}<Button icon="close" label={t('rules.search.clear')} onclick={clear} />{/if}
  </form>
  <p class={answers?.length ? 'sr-only' : 'hp-hint'} role="status">
    {#if !answers}
      {t('rules.search.hint')}
    {:else}
      {answers.length ? t('rules.found', { count: answers.length }) : t('rules.none')}
    {/if}
  </p>
  {#if answers?.length}
    <h2 class="sr-only">{t('rules.results')}</h2>
    {#each answers as rule (rule.id)}<RuleEntry {rule} {book} {reference} {onlink} />{/each}
  {/if}
</div>

<style>
  div {
    position: relative;
  }
  form {
    outline: none;
    scroll-margin-top: 10px;
  }
</style>
