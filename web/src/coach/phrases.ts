/** The words for what the coach says of a move. They must match `phrase_text` in hanpan/kit/coach.py. */
import { loadMessages, t } from '$kit/i18n.svelte';

/** A message's key and its parameters, of which `other` is a seat. */
export interface Phrase {
  key: string;
  params: Record<string, unknown>;
}

type Names = readonly { name: string }[];

export function loadCoachMessages(game: string): Promise<void> {
  return loadMessages('coach', `${game}.coach`);
}

export function phraseText({ key, params }: Phrase, seats: Names): string {
  return t(key, typeof params.other === 'number' ? { ...params, other: seats[params.other]?.name } : params);
}

/** Sentences as one paragraph. */
export function sentences(phrases: Phrase[], seats: Names): string {
  return phrases.map((phrase) => phraseText(phrase, seats)).join(' ');
}

/** Where a turn leaves the player, on one line. */
export function outcomeText(outcome: Phrase[], seats: Names): string {
  return outcome.map((phrase) => phraseText(phrase, seats)).join(' · ');
}

/** A turn's steps on one line. */
export function stepsText(steps: Phrase[], seats: Names): string {
  return steps.map((step) => phraseText(step, seats)).join(' → ');
}
