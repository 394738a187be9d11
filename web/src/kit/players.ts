/** A seat's colour, and the mark that tells it apart without colour. */

/** Paths in a 24 × 24 box: disc, triangle, heart, diamond, star, cross. */
const MARKS = [
  'M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14z',
  'M12 3.5 20 18H4z',
  'M12 20C6 15.5 4 12.8 4 9.8a4.2 4.2 0 0 1 8-1.8 4.2 4.2 0 0 1 8 1.8c0 3-2 5.7-8 10.2z',
  'M12 3l8 9-8 9-8-9z',
  'm12 3 2.6 5.7 6.2.7-4.6 4.2 1.3 6.1L12 16.6l-5.5 3.1 1.3-6.1-4.6-4.2 6.2-.7z',
  'M9.5 4.5h5v5h5v5h-5v5h-5v-5h-5v-5h5z',
];

export interface Look {
  colour: string;
  /** What can be read on that colour. */
  ink: string;
  mark: string;
}

export function lookOf(seat: number): Look {
  return { colour: `var(--player-${seat})`, ink: `var(--on-player-${seat})`, mark: MARKS[seat] ?? '' };
}
