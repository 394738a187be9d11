import { notices as shown } from '$kit/notices.svelte';
import { describe, expect, test } from 'vitest';
import type { Entry, Table, Vote } from '../src/backend/types';
import { Announcer } from '../src/table/announcer.svelte';
import { appendEntries } from '../src/table/log';
import { PersonalNotices } from '../src/table/personal-notices.svelte';
import { headlineOf } from '../src/table/result';
import { leavingPauses, mayResign, resigningEndsGame, seatsOf } from '../src/table/seats';
import type { TableSession } from '../src/table/session.svelte';
import { secondsShown, voteText } from '../src/table/votes';
import { bot, passed, person, table } from './fakes';

function news(rev: number, type: string, seat: number, details: Partial<Entry> = {}): Entry {
  return { rev, source: 'table', type, seat, name: ['Mina', 'Jun'][seat], ...details };
}

/** Mina's page, opened when the table has this log. */
function sessionWith(entries: Entry[], changes: Partial<Table> = {}): TableSession {
  const now = table({ rev: entries.at(-1)?.rev ?? 1, ...changes });
  const [live, game] = [{ log: appendEntries([], entries) }, { isMinor: () => false }];
  return { live, game, table: now, shown: now, seats: seatsOf(now), isOver: false } as unknown as TableSession;
}

const noticesOf = (...args: Parameters<typeof sessionWith>) => new PersonalNotices(sessionWith(...args));
const timeOut = (rev: number, seat: number) => [
  news(rev, 'timed_out', seat),
  passed(rev, seat, { bot: 'level3', timed_out: true }),
];

describe('what befell a player', () => {
  test('a time-out quotes the bot’s move, and is told after each reload until it is dismissed', () => {
    const log = [...timeOut(2, 0), passed(3, 1), passed(4, 0)];
    expect(noticesOf(log).texts).toEqual(['Your time ran out, so a bot chose for you. “Mina passes.”']);
    noticesOf(log).dismiss();
    expect(noticesOf(log).texts).toEqual([]);
    expect(noticesOf([...log, ...timeOut(5, 0), ...timeOut(6, 0)]).texts).toEqual([expect.stringContaining('2 times')]);
  });

  test('a time-out quotes all that it played, and never what a stand-in played after an undo', () => {
    const drafted = [news(2, 'timed_out_draft', 0), ...[2, 3].map((rev) => passed(rev, 0, { timed_out: true }))];
    const later = [news(4, 'undone', 0, { from_rev: 2, seats: [0] }), passed(6, 0, { bot: 'level3' })];
    const told = 'Your time ran out, so what you had chosen was played. “Mina passes. Mina passes.”';
    expect([noticesOf(drafted).texts, noticesOf([...drafted, ...later]).texts]).toEqual([[told], [told]]);
  });

  test('is told to nobody else, nor to a television with their cookie', () => {
    expect(noticesOf(timeOut(2, 1)).texts).toEqual([]);
    expect(noticesOf(timeOut(2, 0), { seat: null }).texts).toEqual([]);
  });

  test('is told by name on a shared device', () => {
    expect(noticesOf(timeOut(2, 1), { my_seats: [0, 1] }).texts).toEqual([expect.stringMatching(/^Jun: /)]);
  });

  test('an undo is told to whoever lost a move by it, unless they asked or gave the last word', () => {
    const undone = news(7, 'undone', 1, { from_rev: 2, seats: [0, 1] });
    const moves = [passed(2, 1), passed(3, 0)];
    expect(noticesOf([...moves, undone]).texts).toEqual(['An undo took back your move. “Mina passes.”']);
    expect(noticesOf([...moves, news(5, 'agreed', 0), undone]).texts).toEqual([]);
    expect(noticesOf([...moves, { ...undone, seat: 0 }]).texts).toEqual([]);
    expect(noticesOf([...moves, news(5, 'agreed', 1), { ...undone, seat: 0 }]).texts).toEqual([]);
    const ownUndo = [news(4, 'undone', 0, { from_rev: 3, seats: [0] }), passed(5, 0)];
    expect(noticesOf([...moves, ...ownUndo, undone]).texts).toEqual(['An undo took back your move. “Mina passes.”']);
  });
});

describe('the table’s news', () => {
  function announcerAfter(entries: Entry[], logInSight: boolean): Announcer {
    const before = sessionWith([]);
    new Announcer(before, new PersonalNotices(before), () => logInSight).tell();
    const session = sessionWith(entries);
    return new Announcer(session, new PersonalNotices(session), () => logInSight);
  }

  test('that comes together shares one toast', () => {
    announcerAfter([news(2, 'left', 1), news(3, 'host_changed', 0)], false).tell();
    expect(shown.toast?.text).toBe('Jun left.\nMina is now the host.');
  });

  test('says why a vote ended, also beside the log', () => {
    announcerAfter([news(2, 'left', 1), news(3, 'voter_left', 0)], true).tell();
    expect(shown.toast?.text).toMatch(/^Someone left without answering/);
  });

  test('that was told since the last move is not told again after a reload', () => {
    const entries = [passed(2, 1), news(3, 'left', 1)];
    const seen = Object.assign(sessionWith(entries), { shown: table({ rev: 2 }) });
    new Announcer(seen, new PersonalNotices(seen), () => true).tell();
    const reloaded = new Announcer(sessionWith(entries), new PersonalNotices(seen), () => true);
    reloaded.catchUp();
    expect(reloaded.missedAfter).toBeNull();
  });

  test('that a return brings is added to the catch-up, also beside the log', () => {
    announcerAfter([], true);
    const lent = [passed(2, 1), news(3, 'host_changed', 1)];
    const session = sessionWith(lent);
    const announcer = new Announcer(session, new PersonalNotices(session), () => true);
    announcer.catchUp();
    Object.assign(session, sessionWith([...lent, news(4, 'host_changed', 0)]));
    announcer.tell();
    expect(shown.toast?.text).toMatch(/Jun passes\.\nJun is now the host\.\nMina is now the host\.$/);
  });

  test('is part of the catch-up, in its order', () => {
    announcerAfter([passed(2, 1), news(3, 'resigned', 1)], true).catchUp();
    expect(shown.toast?.text).toMatch(/Jun passes\.\nJun resigned\.$/);
  });
});

describe('a vote for a stand-in', () => {
  const asked = { id: 2, kind: 'replace', name: 'Mina', seat: 1, move: null, from_rev: null, mine: false } as const;
  const vote: Vote = { ...asked, waiting_for: [2, 1], can_answer: true, seconds_left: 55, seconds_to_object: 15 };
  const juns = table({ seat: 1, my_seats: [1] });

  test('calls a player away only if they are not connected', () => {
    const gone = table({ seats: [person('Mina'), person('Jun', { connected: false })] });
    expect([gone, table(), juns].map((each) => voteText(vote, each, []).includes('away'))).toEqual([
      true,
      false,
      false,
    ]);
  });

  test('shows that player the time to object, and the voters the time to answer', () => {
    expect([secondsShown(vote, juns), secondsShown(vote, table())]).toEqual([15, 55]);
  });
});

describe('the result', () => {
  const over = (mina: Parameters<typeof person>[1], changes: Partial<Table>) =>
    headlineOf(table({ ending: 'finished', places: [1, 2], seats: [person('Mina', mina), person('Jun')], ...changes }));

  test('is a player’s win only if they played it', () => {
    expect(over({}, {})).toBe('You win!');
    expect(over({ played_by_bot: true }, {})).toBe("Mina's bot wins!");
  });

  test('tells of a resignation', () => {
    const resigned: Partial<Table> = { ending: 'resignation', places: [2, 1] };
    expect(over({ resigned: true }, resigned)).toBe('You resigned');
    expect(over({ resigned: true }, { ...resigned, seat: 1, my_seats: [1] })).toBe('You win!');
    expect(over({ resigned: true }, { ...resigned, seat: null })).toBe('Jun wins!');
  });
});

test('what leaving and resigning are said to do depends on who else plays', () => {
  const withSeats = (...others: Table['seats']) => table({ can_resign: true, seats: [person('Mina'), ...others] });
  const tables = [
    withSeats(bot('Tofu'), bot('Plum')),
    withSeats(person('Jun')),
    withSeats(person('Jun'), bot('Plum')),
    withSeats(person('Jun', { bot: 'level3' }), bot('Plum')),
  ];
  expect(tables.map((each) => leavingPauses(each, 0))).toEqual([true, false, false, true]);
  expect(tables.map((each) => resigningEndsGame(each, 0))).toEqual([true, true, false, false]);
  expect(mayResign(table({ my_seats: [0, 1] }))).toEqual([1]);
});
