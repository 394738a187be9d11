import { t } from '$kit/i18n.svelte';
import type { Line } from '../../practice/line.svelte';

/** The move that is about to be made on the board, named as the review's lists name it. */
export function moveLabel({ index, step }: Line): string {
  return step.is_over ? t('page.replay.end') : t('review.move', { number: index + 1 });
}
