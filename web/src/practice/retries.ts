/** Calls that are made again after a failure that may pass. */
import { Refused } from '../backend/errors';

export const RETRY_MS = 2000;
const MAX_RETRY_MS = 16_000;

export function isPassing(failure: unknown): boolean {
  return !(failure instanceof Refused) || /busy|too_fast|too_many/.test(failure.refusal.error);
}

/**
 * For an effect: makes the call after `delay` ms, and after each passing failure again, at longer and longer intervals.
 * The returned function stops that.
 */
export function keepTrying(
  call: () => Promise<unknown>,
  delay: number,
  onfailure: (failure: unknown, isFirst: boolean) => void,
): () => void {
  let [failures, isStopped] = [0, false];
  let timer = setTimeout(attempt, delay);

  function attempt(): void {
    call().catch((failure: unknown) => {
      if (isStopped) return;
      onfailure(failure, failures === 0);
      if (isPassing(failure)) timer = setTimeout(attempt, Math.min(RETRY_MS * 2 ** failures++, MAX_RETRY_MS));
    });
  }

  return () => {
    isStopped = true;
    clearTimeout(timer);
  };
}
