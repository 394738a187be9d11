/** The calls about a record that the page holds. */
import { post } from '../api/http';
import type { components } from '../api/schema';

type Schemas = components['schemas'];

export type Played = Schemas['Practice'];
export type Step = Schemas['Stride'];
export type Choices = Schemas['Choices'];

/** What happens next. With neither a move nor a bot, only the rolls and draws that are due. */
export interface Next {
  move?: string;
  bot?: string;
  /** Whenever chance is due, the first of these that is possible is used up. Without one, chance decides. */
  outcomes?: string[];
}

interface Asking extends Next {
  seat: number | null;
  open: boolean;
  seed?: number;
  history?: boolean;
}

export function practise(record: string | Blob, { outcomes, ...asking }: Asking): Promise<Played> {
  return post('api/ui/study/practice', new Blob([record]), { ...asking, outcomes: outcomes?.join() });
}
