/**
 * The addresses of screens. A server answers any path with the page, so there a screen is `ROOT/puzzles/gearworks`.
 * A file host can't, so on the static site it is `ROOT/?page=puzzles/gearworks`. Either may end in a fragment.
 */
import { urlOf } from './url';

const PATH_PARAMETER = 'page';
const URL_WITH_SCHEME = /^[a-z]+:/;

/** It is known before there is a backend, and also if none could be had. */
export function isStaticSite(): boolean {
  return document.querySelector('meta[name=hanpan-engine]') !== null;
}

/** The address of the screen at `path`. An address that is already whole stays as it is. */
export function addressOf(path: string, root: string = urlOf('').href): string {
  const url = new URL(path, root);
  if (!isStaticSite() || URL_WITH_SCHEME.test(path)) return url.href;
  const screen = url.pathname.slice(new URL(root).pathname.length);
  const query = [screen && `${PATH_PARAMETER}=${screen}`, url.search.slice(1)].filter(Boolean).join('&');
  return `${root}${query && `?${query}`}${url.hash}`;
}

/** The path of the screen that the browser's address names. It is empty for the home page. */
export function currentPath(): string {
  const path = isStaticSite()
    ? (new URLSearchParams(location.search).get(PATH_PARAMETER) ?? '')
    : location.pathname.slice(urlOf('').pathname.length);
  return path.replace(/\/$/, '');
}
