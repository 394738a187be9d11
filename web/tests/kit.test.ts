import { listed, ordinal, withParticle } from '$kit/grammar';
import { setLanguage, t } from '$kit/i18n.svelte';
import { keyOf, onKeys } from '$kit/keys';
import { loadRecent, loadStored, storeRecent } from '$kit/storage';
import { expect, test } from 'vitest';

test.each([
  ['민지', 'iga', '민지가'],
  ['준', 'iga', '준이'],
  ['3', 'eulreul', '3을'],
  ['2', 'eulreul', '2를'],
  ['서울', 'euro', '서울로'],
  ['6', 'euro', '6으로'],
  ['Pat', 'iga', 'Pat이'],
  ['Eric', 'iga', 'Eric이'],
  ['Robert', 'iga', 'Robert가'],
  ['René', 'iga', 'René가'],
  ['나', 'ui', '내'],
  ['안나', 'ui', '안나의'],
] as const)('%s with the particle %s is %s', (word, particle, expected) => {
  expect(withParticle(word, particle)).toBe(expected);
});

test('ordinals and lists follow the language', () => {
  expect([1, 2, 3, 11, 22].map((number) => ordinal(number, 'en'))).toEqual(['1st', '2nd', '3rd', '11th', '22nd']);
  expect(listed(['A', 'B', 'C'], 'en')).toBe('A, B and C');
  expect([listed(['2', '3'], 'en', 'or'), listed(['2', '3'], 'ko', 'or')]).toEqual(['2 or 3', '2 또는 3']);
  expect(listed(['민지', '준', '도토리'], 'ko')).toBe('민지, 준과 도토리');
});

test('a message follows the language and the count', async () => {
  expect([1, 2].map((count) => t('page.wins', { count }))).toEqual(['1 win', '2 wins']);
  await setLanguage('ko');
  expect(t('page.wins', { count: 2 })).toBe('2승');
});

test.each([
  ['민지', '민지 님이'],
  ['Tom', 'Tom 님이'],
  ['손님', '손님이'],
  ['손님 (2)', '손님 (2)가'],
  ['도토리', '도토리가'],
  ['나', '내가'],
])('in Korean, the table calls %s "%s"', async (name, subject) => {
  await setLanguage('ko');
  expect(t('table.event.joined', { name })).toBe(`${subject} 자리에 앉았어요.`);
});

test('a name that looks like a placeholder stays as it was typed', () => {
  expect(t('table.event.chat', { name: '{{text}} $&', text: '$t(page.ok)' })).toBe('{{text}} $&: $t(page.ok)');
});

test.each([
  [{ key: 'ㄴ', code: 'KeyS' }, 's'],
  [{ key: 'Process', code: 'KeyR' }, 'r'],
  [{ key: 'a', code: 'KeyQ' }, 'a'],
  [{ key: '?', code: 'KeyM', shiftKey: true }, '?'],
  [{ key: '!', code: 'Digit1', shiftKey: true }, 'shift+1'],
  [{ key: 'ArrowLeft', code: 'Numpad4' }, 'ArrowLeft'],
])('the key %o is the shortcut %s', (init, expected) => {
  expect(keyOf(new KeyboardEvent('keydown', init))).toBe(expected);
});

test.each([
  ['range', '?', true],
  ['range', 'r', false],
  ['text', '?', false],
])('in a field of type %s, whether the key %s is a shortcut: %s', (type, key, expected) => {
  let wasRun = false;
  const field = Object.assign(document.createElement('input'), { type });
  field.onkeydown = onKeys({ [key]: () => (wasRun = true) });
  field.dispatchEvent(new KeyboardEvent('keydown', { key }));
  expect(wasRun).toBe(expected);
});

test('stored values are laid over their defaults, and damaged ones are ignored', () => {
  localStorage.setItem('hanpan.settings', '{"sound": false}');
  expect(loadStored('settings', { sound: true, notify: false })).toEqual({ sound: false, notify: false });
  localStorage.setItem('hanpan.settings', '{"sou');
  expect(loadStored('settings', { sound: true })).toEqual({ sound: true });
});

test('only the numbers of recent tables are kept', () => {
  for (let index = 0; index < 100; index++) storeRecent('seen', `table${index}`, index);
  expect([0, 90, 99].map((index) => loadRecent('seen', `table${index}`))).toEqual([undefined, 90, 99]);
});
