/** Where a line stands, by the one numbering of moves: the players' moves from 1, without rolls and draws. */
import { t } from '$kit/i18n.svelte';

interface Stepped {
  index: number;
  steps: readonly { is_over: boolean }[];
}

/** The number of the move that is to be made on the board, out of the line's. */
export function moveLabel({ index, steps }: Stepped): string {
  const last = steps.length - 1;
  if (index < last) return `${index + 1}/${last}`;
  return steps[last]?.is_over ? t('page.replay.end') : String(index + 1);
}
