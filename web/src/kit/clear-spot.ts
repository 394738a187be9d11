/** Where something can lie over the page and hide the least of it. */

const STEP_PX = 8;
/** Lettering in a picture, such as a square's number, matters less than a sentence. */
const PICTURE_WEIGHT = 0.2;
/** A hand and the buttons matter most, though they have little text. */
const CONTROLS_WEIGHT = 5;
/** Fingers are at the foot, so each pixel further down counts as this much hidden text. */
const COST_OF_DEPTH = 2;

type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

/** The lines of text under `root`, and the parts that are to stay in sight as a whole. */
function obstaclesIn(root: Element, mayCover: string): { box: Box; weight: number }[] {
  const whole = (selector: string, weight: number) =>
    [...root.querySelectorAll(selector)]
      .filter((each) => !each.matches(mayCover))
      .map((each) => ({ box: each.getBoundingClientRect(), weight }));
  const found = [
    ...whole('header, [data-counts], [role=columnheader], .banner', 1),
    ...whole('[data-controls]', CONTROLS_WEIGHT),
  ];
  const [walker, range] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), document.createRange()];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node.parentElement?.closest(`.sr-only, .toast, ${mayCover}`)) continue;
    const weight = node.parentElement?.closest('svg') ? PICTURE_WEIGHT : 1;
    range.selectNode(node);
    found.push(...Array.from(range.getClientRects(), (box) => ({ box, weight })));
  }
  return found;
}

function overlap(one: Box, other: Box): number {
  const width = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  const height = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
  return Math.max(width, 0) * Math.max(height, 0);
}

/** The best `top` for this fixed element. With a sheet open, the page behind it doesn't count, nor does what it `mayCover`. */
export function clearestTop(element: Element, mayCover = '.toast'): number {
  const obstacles = obstaclesIn([...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body, mayCover);
  const { left, right, height } = element.getBoundingClientRect();
  let best = { top: STEP_PX, cost: Infinity };
  for (let top = STEP_PX; top + height < innerHeight; top += STEP_PX) {
    const spot = { left, right, top, bottom: top + height };
    const cost = obstacles.reduce((sum, { box, weight }) => sum + weight * overlap(box, spot), top * COST_OF_DEPTH);
    if (cost < best.cost) best = { top, cost };
  }
  return best.top;
}
