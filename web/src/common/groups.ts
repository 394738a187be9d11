import { t } from '$kit/i18n.svelte';
import type { GroupTitle } from '../backend/groups';

/** Needs the messages of `group.json`. */
export function groupName({ name, names, more }: GroupTitle): string {
  return name ?? t(more ? 'group.title.more' : 'group.title', { names, more });
}

export function groupPath({ link }: GroupTitle): string {
  return `group/${link}`;
}
