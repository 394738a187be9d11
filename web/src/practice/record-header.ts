/** The header of a record: a game's opening, or a position set up by hand. */
export function recordHeader(
  game: string,
  players: number | string[],
  options: Record<string, unknown> = {},
  setup?: object,
): string {
  const pairs = Object.entries(options).map(([name, value]) => `${name}=${[value].flat().join(' ')}`);
  const seats = [players].flat().map((each) => JSON.stringify(each));
  const lines = [`Game: ${game}`, `Players: ${seats.join(', ')}`, `Options: ${pairs.join(', ')}`];
  return [...lines, ...(setup ? [`Setup: ${JSON.stringify(setup)}`] : []), '', ''].join('\n');
}
