import { expect, test } from 'vitest';
import { fragmentOf, keyIn, linkIn } from '../src/common/personal-link';

const KEY = '0123456789abcdef'.repeat(3);
const LINK = `https://games.example.org/me#key=${KEY}`;
const wrapped = (between: string) => LINK.replace(/.{20}/g, `$&${between}`);

test.each([
  LINK,
  KEY,
  `[민지] [오후 7:30] 내 링크 <${LINK}>예요.`,
  `${LINK} and a note`,
  `https://games.example.org/t/abc#key=${'f'.repeat(48)} ${LINK}`,
  wrapped('\r\n'),
  wrapped('\n> '),
  wrapped('\u00a0'),
  wrapped('\u200b'),
  LINK.toUpperCase(),
  LINK.replace(/./g, (character) => String.fromCharCode(character.charCodeAt(0) + 0xfee0)),
  LINK.replace('#', '?fbclid=x#'),
  `https://redirect.example.org/?url=${encodeURIComponent(LINK)}`,
])('the key is found in %j', (text) => expect(keyIn(text)).toBe(KEY));

test.each(['', '123456', 'https://games.example.org/me', `https://games.example.org/t/abc#key=${KEY}`])(
  '%j is no personal link',
  (text) => expect(keyIn(text)).toBeUndefined(),
);

test('a link can lead on to a table, and to no other address', () => {
  const link = { key: KEY, table: 'abc', seatKey: 'f'.repeat(48) };
  expect(linkIn(fragmentOf(link))).toEqual(link);
  expect(linkIn(`#key=${KEY}&table=//elsewhere.example`)).toEqual({ key: KEY });
});
