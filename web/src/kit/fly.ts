import { reducedMotion } from './settings.svelte';

interface Flight {
  /** Copied for each flyer; it may be hidden. An HTML element or a whole `<svg>`. */
  token: Element;
  from: Element;
  to: Element;
  /** In milliseconds, already multiplied by the pace. */
  duration: number;
  delay?: number;
  count?: number;
  /** In pixels. */
  size?: number;
}

function centre(element: Element, size: number): [number, number] {
  const box = element.getBoundingClientRect();
  return [box.x + (box.width - size) / 2, box.y + (box.height - size) / 2];
}

/** Sends copies of a token across the page in an arc, as when carrots go to their owner. */
export function fly({ token, from, to, duration, delay = 0, count = 1, size = 28 }: Flight): void {
  if (duration <= 0 || reducedMotion()) return;
  const [x0, y0] = centre(from, size);
  const [x1, y1] = centre(to, size);
  const path = [
    { transform: `translate(${x0}px, ${y0}px) scale(0.6)`, opacity: 1 },
    { transform: `translate(${(x0 + x1) / 2}px, ${(y0 + y1) / 2 - size}px) scale(1.2)`, opacity: 1 },
    { transform: `translate(${x1}px, ${y1}px) scale(0.7)`, opacity: 0.7 },
  ];
  for (let index = 0; index < count; index++) {
    const flyer = token.cloneNode(true) as HTMLElement;
    flyer.ariaHidden = 'true';
    flyer.style.cssText = `position: fixed; top: 0; left: 0; z-index: 50; display: block; opacity: 0;
      width: ${size}px; height: ${size}px; pointer-events: none`;
    document.body.append(flyer);
    const flight = flyer.animate(path, { duration, delay: delay + (index * duration) / 6, easing: 'ease-in-out' });
    flight.onfinish = flight.oncancel = () => flyer.remove();
  }
}
