/** Lays the track out as a winding path that fills an area of any shape. All lengths are CSS pixels. */

export interface Point {
  x: number;
  y: number;
}

export interface TrackLayout {
  /** The centre of each square, from Start on. */
  squares: Point[];
  /** The track's middle line, as an SVG path. */
  path: string;
  /** The width of a square. */
  size: number;
  /** Where plants may be drawn between the rows, and the height that they have there. */
  plantSpots: Point[];
  plantSpace: number;
}

export interface Area {
  width: number;
  top: number;
  bottom: number;
  /** The least distance between rows, in steps along the track: more where squares carry labels. */
  rowSpacing: number;
}

const ROW_COUNTS = [3, 4, 5, 6, 7, 8, 9, 10];
const SAMPLES = 32;
/** Start and the finish are larger than a square, so they stand this many steps from their neighbours. */
const END_STEP = 1.3;
const SQUARE_SHARE = 0.84;
/** Height counts for less than width, which spreads the squares in a bend and leaves room for their tags. */
const VERTICAL_WEIGHT = 0.62;

/** `count` squares, of which those from `home` on lie beyond the finish line. */
export function layOut(area: Area, count: number, home: number): TrackLayout {
  const steps = Array.from({ length: count }, (_, square) => {
    return square + (END_STEP - 1) * (Number(square > 0) + Number(square >= home));
  });
  const limitOf = (rows: number) => longestStep(area, steps, rows) * SQUARE_SHARE;
  let best: TrackLayout = { squares: [], path: '', size: 0, plantSpots: [], plantSpace: 0 };
  // The most promising first, so that most need not be laid out.
  for (const rows of [...ROW_COUNTS].sort((one, other) => limitOf(other) - limitOf(one))) {
    if (limitOf(rows) <= best.size) break;
    const layout = withRows(area, steps, rows);
    if (layout.size > best.size) best = layout;
  }
  return best;
}

/** The distance between squares that this many rows have room for. Their bends may make it less. */
function longestStep(area: Area, steps: number[], rows: number): number {
  return Math.min((area.width * rows) / (steps.at(-1) ?? 1), (area.bottom - area.top) / rows / area.rowSpacing);
}

function withRows(area: Area, steps: number[], rows: number): TrackLayout {
  const total = steps.at(-1) ?? 1;
  const rowHeight = (area.bottom - area.top) / rows;
  const roughStep = longestStep(area, steps, rows);
  const margin = roughStep * 0.7;
  const amplitude = Math.min(rowHeight * 0.13, roughStep * 0.25);
  const [left, right] = [margin, area.width - margin];
  const radius = Math.min(rowHeight / 2, (right - left) / 2);
  // All rows have the same wave, so that they keep their distance.
  const heightAt = (row: number, x: number): number =>
    area.bottom -
    amplitude -
    (row + 0.5) * (rowHeight - (2 * amplitude) / rows) +
    amplitude * Math.sin((x / area.width) * 8 + row * 0.35);

  const line: Point[] = [];
  for (let row = 0; row < rows; row++) {
    const [from, to, direction] = row % 2 ? [right, left, -1] : [left, right, 1];
    const start = row === 0 ? from + margin * 0.15 : from + direction * radius;
    const end = row === rows - 1 ? to - direction * margin * 0.15 : to - direction * radius;
    for (let sample = 0; sample <= SAMPLES; sample++) {
      const x = start + ((end - start) * sample) / SAMPLES;
      line.push({ x, y: heightAt(row, x) });
    }
    for (let sample = 1; row < rows - 1 && sample < SAMPLES; sample++) {
      const angle = (Math.PI * sample) / SAMPLES;
      const x = end + direction * radius * Math.sin(angle);
      const share = (1 - Math.cos(angle)) / 2;
      line.push({ x, y: heightAt(row, x) * (1 - share) + heightAt(row + 1, x) * share });
    }
  }

  const { length, pointAt } = measure(line);
  const step = length / total;
  const size = Math.min(step, roughStep) * SQUARE_SHARE;
  const plantSpots: Point[] = [];
  for (let row = 0; row < rows - 1; row++) {
    for (let x = left + radius * 1.5; x < right - radius * 1.3; x += step) {
      plantSpots.push({ x, y: (heightAt(row, x) + heightAt(row + 1, x)) / 2 });
    }
  }
  return {
    squares: steps.map((along) => pointAt(along * step)),
    path: `M${line.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`,
    size,
    plantSpots,
    plantSpace: rowHeight - size,
  };
}

function measure(line: Point[]): { length: number; pointAt: (distance: number) => Point } {
  let length = 0;
  const pieces = line.slice(1).map((to, index) => {
    const from = line[index] ?? to;
    const begins = length;
    length += Math.hypot(to.x - from.x, (to.y - from.y) * VERTICAL_WEIGHT);
    return { from, to, begins, ends: length };
  });
  const pointAt = (distance: number): Point => {
    const piece = pieces.find(({ ends }) => ends >= Math.min(distance, length));
    return piece ? interpolate(piece.from, piece.to, (distance - piece.begins) / (piece.ends - piece.begins)) : ORIGIN;
  };
  return { length, pointAt };
}

const ORIGIN: Point = { x: 0, y: 0 };

function distanceBetween(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

function interpolate(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Where a square is. A fraction lies on the way to the next square. */
export function pointOf(layout: TrackLayout, square: number): Point {
  const from = layout.squares[Math.floor(square)] ?? ORIGIN;
  return interpolate(from, layout.squares[Math.ceil(square)] ?? from, square % 1);
}

export function nearestSquare(layout: TrackLayout, point: Point): number {
  const distances = layout.squares.map((centre) => distanceBetween(centre, point));
  return distances.indexOf(Math.min(...distances));
}
