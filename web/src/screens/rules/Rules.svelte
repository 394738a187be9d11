<!-- @component The rules under the reader's choice of players and options, with their search and contents. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import LinkBox from '$kit/LinkBox.svelte';
  import { router } from '$kit/router.svelte';
  import Sheet from '$kit/Sheet.svelte';
  import { onMount, untrack } from 'svelte';
  import type { GameInfo } from '../../backend/types';
  import { sharedAddress } from '../../common/catalogue';
  import { gameName } from '../../common/names';
  import Page from '../../common/Page.svelte';
  import type { Rule, Rulebook } from '../../games/rulebook';
  import Chapters from '../../games/Rulebook.svelte';
  import GameConfigForm from '../../practice/GameConfigForm.svelte';
  import { readAddress, rulesPath } from '../../practice/rules-address';
  import Contents from './Contents.svelte';
  import ReferenceButton from './ReferenceButton.svelte';
  import Search from './Search.svelte';

  const { info, book }: { info: GameInfo; book: Rulebook } = $props();

  const opened = untrack(() => readAddress(info, location));
  let config = $state.raw(opened.config);
  let current = $state(opened.rule);
  /** The rule whose link is on offer. */
  let linked = $state.raw<Rule>();
  let search: Search;
  let contents: Contents;
  let text: HTMLElement;

  const rulesConfig = $derived({ ...config, reference: info.reference });
  const chapters = $derived(book.chapters(rulesConfig));
  const onlink = (rule: Rule) => (linked = rule);

  function show(rule: string): void {
    current = rule;
    router.replace(rulesPath(info, config, rule));
    const entry = text.querySelector<HTMLElement>(`[data-anchor="${rule}"]`);
    entry?.focus({ preventScroll: true });
    entry?.scrollIntoView();
  }

  function choose(chosen: typeof config): void {
    config = chosen;
    current = '';
    router.replace(rulesPath(info, config));
  }

  onMount(() => show(current));
</script>

<Page title={gameName(info.id)} lead={t('page.how_to_play')} game={info.id}>
  <Search bind:this={search} {book} {chapters} reference={info.reference} {onlink} />
  <div class="columns">
    <div class="hp-stack side">
      <Contents bind:this={contents} {chapters} pathOf={(rule) => rulesPath(info, config, rule)} onpick={show} />
      <section class="hp-card hp-stack">
        <h2>{t('rules.options')}</h2>
        <GameConfigForm {info} {config} onchange={choose} />
        <ReferenceButton {info} {config} />
        <Button kind="primary" icon="cap" href="learn/{info.id}">{t('practice.learn_by_playing')}</Button>
      </section>
    </div>
    <div class="hp-stack" bind:this={text}><Chapters {book} config={rulesConfig} {current} {onlink} /></div>
  </div>
  <div class="hp-row shortcuts">
    <Button icon="log" label={t('rules.contents')} onclick={() => contents.focus()} />
    <Button kind="primary" icon="lens" label={t('rules.search')} onclick={() => search.focus()} />
  </div>
</Page>

{#if linked}
  <Sheet title={linked.title} onclose={() => (linked = undefined)}>
    <LinkBox url={sharedAddress(rulesPath(info, config, linked.id))} label={t('rules.link', { title: linked.title })} />
  </Sheet>
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px 20px;
    align-items: start;
  }
  @media (width >= 48rem) {
    .columns {
      grid-template-columns: 20rem minmax(0, 1fr);
    }
    .side {
      position: sticky;
      top: 8px;
      max-height: calc(100vh - 16px);
      overflow-y: auto;
    }
  }
  /* Within a thumb's reach, however far down the reader is. */
  .shortcuts {
    position: sticky;
    bottom: 12px;
    justify-self: end;
    filter: drop-shadow(0 2px 4px #0005);
  }
</style>
