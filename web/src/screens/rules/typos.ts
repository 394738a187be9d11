/** Words that were typed with one slip. A Korean word is compared letter by letter, not by syllables. */

/** Shorter words are too often one slip from another real word. */
const MIN_LETTERS = { latin: 5, hangul: 6 };

/** Whether one letter is wrong, missing or extra, or two are swapped. The first letter must be right. */
function isOneSlipFrom(typed: string, word: string): boolean {
  let same = 0;
  while (same < word.length && typed[same] === word[same]) same += 1;
  const [rest, wanted] = [typed.slice(same), word.slice(same)];
  const swapped = wanted.charAt(1) + wanted.charAt(0) + wanted.slice(2);
  return same > 0 && (rest === swapped || [rest, rest.slice(1)].includes(wanted.slice(1)) || rest.slice(1) === wanted);
}

/** Whether `typed` is `word` with one slip, and perhaps a particle or a plural's s. A singular is no slip. */
export function isTypoOf(typed: string, word: string): boolean {
  if (word === `${typed}s`) return false;
  const letters = word.normalize('NFD');
  const isHangul = letters !== word;
  const stems = isHangul ? [typed.slice(0, word.length).normalize('NFD')] : [typed, typed.replace(/s$/, '')];
  return (
    letters.length >= MIN_LETTERS[isHangul ? 'hangul' : 'latin'] && stems.some((stem) => isOneSlipFrom(stem, letters))
  );
}
