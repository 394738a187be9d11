/** A slip's sign, and what it cost in words. They must match `hanpan review`. */
import { t } from '$kit/i18n.svelte';
import type { Decision } from '../../backend/types';

export const SIGNS: Record<string, string> = { inaccuracy: '?!', mistake: '?', blunder: '??' };

/** The number that the verdict went by: the chance as on the graph, or else the place, or else the margin. */
export function costText(slip: Decision, game: string): string {
  if (slip.basis === 'chance') return t('review.cost.chance', { before: slip.best_chance, after: slip.chance });
  if (slip.basis === 'margin') return t(`${game}.margin_loss`, { count: slip.margin_loss });
  return t('review.cost.place', { before: slip.best_place.toFixed(1), after: slip.place.toFixed(1) });
}
