/** Which screen a path names. */
export type Route =
  | { screen: 'home' }
  | { screen: 'table' | 'television'; id: string }
  | { screen: 'lazy'; name: string; parts: string[] };

export function routeOf(path: string): Route {
  if (path === '') return { screen: 'home' };
  // Chat apps let whatever follows a link stick to its end. A table's id has 20 characters.
  const [, id, part] = /^t\/([a-z0-9]{1,20})(?:\/(tv|replay))?/.exec(path) ?? [];
  if (id && part === 'replay') return { screen: 'lazy', name: 'replay', parts: [id] };
  if (id) return { screen: part ? 'television' : 'table', id };
  const [name = '', ...parts] = path.split('/');
  return { screen: 'lazy', name: name === 'new' ? 'setup' : name, parts };
}
