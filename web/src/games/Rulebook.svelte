<!-- @component A game's rules by chapter, its tips, and what the marks of origin mean. -->
<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import RuleEntry from './Rule.svelte';
  import { SOURCES, type Rule, type Rulebook, type RulesConfig } from './rulebook';

  interface Props {
    book: Rulebook;
    config: RulesConfig;
    /** Leaves out the box's lists, and the rules that this game never meets. */
    atTable?: boolean;
    /** The id of the rule to mark. */
    current?: string;
    onlink?: (rule: Rule) => void;
  }

  const { book, config, atTable, current, onlink }: Props = $props();

  const BOX_ONLY = ['setup', 'components'];

  const isShown = ({ id, isInPlay }: Rule): boolean => !atTable || (isInPlay && !BOX_ONLY.includes(id));
  const chapters = $derived(
    book
      .chapters(config)
      .map((chapter) => ({ ...chapter, rules: chapter.rules.filter(isShown) }))
      .filter(({ rules }) => rules.length),
  );
  const sources = $derived(
    SOURCES.filter((source) => chapters.some(({ rules }) => rules.some((rule) => rule.source === source))),
  );
  const tips = $derived(book.tips(config));
  const block = $derived(['hp-stack', { 'hp-card': !atTable }]);
</script>

{#each chapters as { id, title, rules } (id)}
  <section class={block}>
    <h2>{title}</h2>
    {#each rules as rule (rule.id)}
      <RuleEntry {rule} {book} reference={config.reference} isCurrent={rule.id === current} {onlink} />
    {/each}
  </section>
{/each}
<section class={block}>
  <h2>{tips.title}</h2>
  <ul class="hp-stack hp-tips">
    {#each tips.items as tip (tip)}<li>{tip}</li>{/each}
  </ul>
</section>
<section class={block}>
  <h2>{t('rules.sources')}</h2>
  {#each sources as source (source)}
    <p class="hp-hint"><b>{t(`rules.source.${source}`)}:</b> {t(`rules.source.${source}.hint`)}</p>
  {/each}
  <p class="hp-hint">{book.credit()}</p>
</section>
