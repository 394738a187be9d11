/** Outlines of gears, centred on the origin. */

/** One tooth, as pairs of how far round it (0 to 1) and how far out (1 is the tip). */
type Tooth = readonly (readonly [along: number, out: number])[];

function outline(radius: number, teeth: number, tooth: Tooth): string {
  const points = Array.from({ length: teeth }, (_, index) =>
    tooth.map(([along, out]) => {
      const angle = (2 * Math.PI * (index + along)) / teeth;
      return `${(radius * out * Math.sin(angle)).toFixed(1)} ${(-radius * out * Math.cos(angle)).toFixed(1)}`;
    }),
  );
  return `M${points.flat().join('L')}z`;
}

/** An ordinary gear, with teeth `depth` units deep. */
export function cog(radius: number, teeth: number, depth: number): string {
  const root = 1 - depth / radius;
  return outline(radius, teeth, [
    [-0.29, root],
    [-0.17, 1],
    [0.17, 1],
    [0.29, root],
  ]);
}

const LOBE: Tooth = Array.from({ length: 10 }, (_, step) => [
  step / 10 - 0.5,
  0.74 + 0.27 * Math.sqrt(Math.sin((Math.PI * step) / 10)),
]);

/** Each colour of card has a gear of its own shape, so that colour is never the only sign. */
export const CARD_GEARS: Record<string, string> = {
  red: outline(21, 12, [
    [0, 1],
    [0.5, 0.72],
  ]),
  yellow: outline(20, 6, LOBE),
  green: outline(21.5, 4, [
    [0, 0.66],
    [0.22, 0.66],
    [0.32, 1.03],
    [0.68, 1.03],
    [0.78, 0.66],
  ]),
  blue: cog(20, 8, 5),
  steel: outline(20, 6, [[0, 1]]),
};
