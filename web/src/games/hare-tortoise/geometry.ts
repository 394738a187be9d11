/** Lays the track out as a lane that winds up a meadow of any shape. All lengths are CSS pixels. */

export interface Point {
  x: number;
  y: number;
}

export interface Lane {
  /** The centre of each square, from Start on. */
  squares: Point[];
  /** The lane's middle line, as an SVG path. */
  path: string;
  /** The width of a square. */
  size: number;
  /** Places between the rows where something may grow, and the room that it has. */
  verges: Point[];
  vergeHeight: number;
}

export interface Field {
  width: number;
  top: number;
  bottom: number;
  /** The least distance between rows, in steps along the lane: more where squares carry labels. */
  rowSpacing: number;
}

const ROW_COUNTS = [3, 4, 5, 6, 7, 8, 9, 10];
const SAMPLES = 32;
/** Start and the finish are larger than a square, so they stand this many steps from their neighbours. */
const END_STEP = 1.3;
const SQUARE_SHARE = 0.84;
/** Height counts for less than width, which spreads the squares in a bend and leaves room for their tags. */
const CLIMB = 0.62;

/** `count` squares, of which those from `home` on lie beyond the finish line. */
export function layOut(field: Field, count: number, home: number): Lane {
  const steps = Array.from({ length: count }, (_, square) => {
    return square + (END_STEP - 1) * (Number(square > 0) + Number(square >= home));
  });
  return ROW_COUNTS.map((rows) => withRows(field, steps, rows)).reduce((best, lane) =>
    lane.size > best.size ? lane : best,
  );
}

function withRows(field: Field, steps: number[], rows: number): Lane {
  const total = steps.at(-1) ?? 1;
  const pitch = (field.bottom - field.top) / rows;
  const roughStep = Math.min((field.width * rows) / total, pitch / field.rowSpacing);
  const margin = roughStep * 0.7;
  const sway = Math.min(pitch * 0.13, roughStep * 0.25);
  const [left, right] = [margin, field.width - margin];
  const radius = Math.min(pitch / 2, (right - left) / 2);
  // All rows sway alike, so that they keep their distance.
  const heightAt = (row: number, x: number): number =>
    field.bottom -
    sway -
    (row + 0.5) * (pitch - (2 * sway) / rows) +
    sway * Math.sin((x / field.width) * 8 + row * 0.35);

  const line: Point[] = [];
  for (let row = 0; row < rows; row++) {
    const [from, to, way] = row % 2 ? [right, left, -1] : [left, right, 1];
    const start = row === 0 ? from + margin * 0.15 : from + way * radius;
    const end = row === rows - 1 ? to - way * margin * 0.15 : to - way * radius;
    for (let sample = 0; sample <= SAMPLES; sample++) {
      const x = start + ((end - start) * sample) / SAMPLES;
      line.push({ x, y: heightAt(row, x) });
    }
    for (let sample = 1; row < rows - 1 && sample < SAMPLES; sample++) {
      const angle = (Math.PI * sample) / SAMPLES;
      const x = end + way * radius * Math.sin(angle);
      const share = (1 - Math.cos(angle)) / 2;
      line.push({ x, y: heightAt(row, x) * (1 - share) + heightAt(row + 1, x) * share });
    }
  }

  const { length, pointAt } = measure(line);
  const step = length / total;
  const size = Math.min(step, roughStep) * SQUARE_SHARE;
  const verges: Point[] = [];
  for (let row = 0; row < rows - 1; row++) {
    for (let x = left + radius * 1.5; x < right - radius * 1.3; x += step) {
      verges.push({ x, y: (heightAt(row, x) + heightAt(row + 1, x)) / 2 });
    }
  }
  return {
    squares: steps.map((along) => pointAt(along * step)),
    path: `M${line.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`,
    size,
    verges,
    vergeHeight: pitch - size,
  };
}

function measure(line: Point[]): { length: number; pointAt: (distance: number) => Point } {
  let length = 0;
  const pieces = line.slice(1).map((to, index) => {
    const from = line[index] ?? to;
    const begins = length;
    length += Math.hypot(to.x - from.x, (to.y - from.y) * CLIMB);
    return { from, to, begins, ends: length };
  });
  const pointAt = (distance: number): Point => {
    const piece = pieces.find(({ ends }) => ends >= Math.min(distance, length));
    return piece ? between(piece.from, piece.to, (distance - piece.begins) / (piece.ends - piece.begins)) : ORIGIN;
  };
  return { length, pointAt };
}

const ORIGIN: Point = { x: 0, y: 0 };

function gap(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Where a square is. A fraction lies on the way to the next square. */
export function pointOf(lane: Lane, square: number): Point {
  const from = lane.squares[Math.floor(square)] ?? ORIGIN;
  return between(from, lane.squares[Math.ceil(square)] ?? from, square % 1);
}

export function nearestSquare(lane: Lane, point: Point): number {
  const gaps = lane.squares.map((centre) => gap(centre, point));
  return gaps.indexOf(Math.min(...gaps));
}
