/**
 * Finds the rules that answer a question.
 *
 * The question is read as terms of a vocabulary that has both languages, and each rule names its terms. A rare term
 * counts for more than a common one. The rules' own text breaks ties, and catches what the vocabulary lacks.
 */
import type { Rule, Vocabulary } from '../../games/rulebook';
import { COMMON_WORDS } from './common-words';
import { isTypoOf } from './typos';

export const MAX_QUESTION_LENGTH = 200;
const MAX_ANSWERS = 6;
/** An answer with less than this share of the best one's score is left out. */
const CUTOFF = 0.4;
const WEIGHTS = { touches: 0.6, missing: 0.35, title: 0.12, text: 0.04, notInPlay: 0.7 };

const HANGUL = /[가-힣]/;
const WORDS = /[a-z]{3,}|[가-힣]{2,}/g;

const normal = (text: string): string => text.normalize('NFKC').toLowerCase().replace(/['’]/g, '');
/** How specific a phrase is: its letters, with half a letter for a `#`. */
const sizeOf = (word: string): number => word.replaceAll(' ', '').length - (word.includes('#') ? 0.5 : 0);

/** Korean is matched anywhere, however it is spaced, so particles don't matter. English is matched by whole words. */
function patternOf(word: string): RegExp {
  const source = HANGUL.test(word)
    ? (/^\d/.test(word) ? '\\b' : '') + [...word.replaceAll(' ', '')].join(' ?')
    : `\\b${word}${/[a-z]{3}$/.test(word) ? '(s|es|d|ed|ing)?' : ''}\\b`;
  return new RegExp(source.replaceAll('#', '\\d+'), 'g');
}

/**
 * A function that gives the terms in a question. A longer phrase hides the shorter ones in it. A word that is neither
 * in the vocabulary nor in `bookText` may be a typo.
 */
function termReader(vocabulary: Vocabulary, bookText: string): (question: string) => Set<string> {
  const termsByWord = new Map<string, string[]>();
  for (const [term, words] of [COMMON_WORDS, vocabulary].flatMap((each) => Object.entries(each))) {
    for (const word of words.split(', ')) termsByWord.set(word, [...(termsByWord.get(word) ?? []), term]);
  }
  const phrases = [...termsByWord]
    .sort(([one], [other]) => sizeOf(other) - sizeOf(one))
    .map(([word, terms]) => ({ word, pattern: patternOf(word), terms }));
  const singleWords = phrases.filter(({ word }) => !word.includes(' '));

  return (question) => {
    const found: string[] = [];
    let rest = question;
    for (const { pattern, terms } of phrases) {
      const without = rest.replace(pattern, '|');
      if (without !== rest) found.push(...terms);
      rest = without;
    }
    for (const typed of rest.match(WORDS) ?? []) {
      if (!bookText.includes(` ${typed}`))
        found.push(...(singleWords.find(({ word }) => isTypoOf(typed, word))?.terms ?? []));
    }
    return new Set(found);
  };
}

/** What to look for in the rules' text: the beginnings of English words, and each two Korean syllables. */
function fragmentsOf(question: string): Set<string> {
  const words = question.match(WORDS) ?? [];
  return new Set(
    words.flatMap((word) =>
      HANGUL.test(word) ? [...word.slice(1)].map((_, at) => word.slice(at, at + 2)) : ` ${word}`,
    ),
  );
}

/** A function that gives the rules that answer a question, best first. */
export function ruleSearch(rules: Rule[], vocabulary: Vocabulary): (question: string) => Rule[] {
  const searchable = (...texts: string[]): string => ` ${normal(texts.join(' ')).replace(/[^\p{L}\d]+/gu, ' ')}`;
  const entries = rules.map((rule) => ({
    rule,
    title: searchable(rule.title),
    text: searchable(rule.title, rule.text, ...(rule.list?.items ?? [])),
  }));
  const readTerms = termReader(vocabulary, entries.map(({ text }) => text).join(''));
  type Entry = (typeof entries)[number];

  /** What one term or fragment adds to each rule's score: its weight there, times its rarity among the rules. */
  function scores(weight: (entry: Entry) => number): number[] {
    const weights = entries.map(weight);
    const rarity = Math.log(1 + entries.length / (weights.filter(Boolean).length || 1));
    return weights.map((each) => each * rarity);
  }

  return (typed) => {
    const question = normal(typed.slice(0, MAX_QUESTION_LENGTH)).replace(/\s+/g, ' ');
    const terms = readTerms(question);
    const parts = [
      ...[...terms].map((term) =>
        scores(({ rule }) => (rule.about.includes(term) ? 1 : rule.touches.includes(term) ? WEIGHTS.touches : 0)),
      ),
      ...[...fragmentsOf(question)].map((part) =>
        scores(({ title, text }) => (title.includes(part) ? WEIGHTS.title : text.includes(part) ? WEIGHTS.text : 0)),
      ),
    ];
    const ranked = rules
      .map((rule, at) => {
        const sum = parts.reduce((total, part) => total + (part[at] ?? 0), 0);
        // A rule about a special case yields to the general one, unless the question names that case.
        const missing = rule.about.filter((term) => !terms.has(term)).length / rule.about.length;
        return { rule, score: sum * (1 - WEIGHTS.missing * missing) * (rule.isInPlay ? 1 : WEIGHTS.notInPlay) };
      })
      .sort((one, other) => other.score - one.score);
    const least = (ranked[0]?.score ?? 0) * CUTOFF;
    return ranked.flatMap(({ rule, score }) => (score > least ? [rule] : [])).slice(0, MAX_ANSWERS);
  };
}
