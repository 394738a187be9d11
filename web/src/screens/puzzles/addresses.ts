/** The paths of the puzzles' screens. They carry the chosen theme, if there is one. */
export function listPath(game: string, theme = ''): string {
  return theme ? `puzzles/${game}/theme/${theme}` : `puzzles/${game}`;
}

export function puzzlePath(game: string, id: string, theme = ''): string {
  return theme ? `puzzles/${game}/${id}/${theme}` : `puzzles/${game}/${id}`;
}
