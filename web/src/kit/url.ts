/** The address of a file, such as an icon. Paths are relative to the page's folder, which may be any sub-path. */
export function urlOf(path: string): URL {
  return new URL(path, new URL('./', document.baseURI));
}
