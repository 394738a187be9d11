import type { Refusal } from './types';

/** The backend understood a call, and said no. */
export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}

/** Whether a failure says that a link leads nowhere, so that trying again can't help. */
export function isDeadLink(failure: unknown): boolean {
  return failure instanceof Refused && /^(no_such_(table|game|group)|group_link_renewed)$/.test(failure.refusal.error);
}

/** The backend can't be reached, or something in between answered for it. */
export class Unreachable extends Error {}

/** The backend took too long to answer, and the call was given up. */
export class TooSlow extends Unreachable {}
