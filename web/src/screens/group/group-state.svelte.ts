import { isDeadLink } from '../../backend/errors';
import type { Group, GroupApi, GroupsApi } from '../../backend/groups';

const REFRESH_MS = 10_000;

/** A group's page, kept fresh while it is looked at. */
export class GroupState {
  group: Group;
  /** Why it can no longer be shown, if it can't. */
  failure = $state.raw<unknown>();
  /** Counts my changes, so that an answer which was asked for before one doesn't undo it. */
  #changes = 0;

  constructor(
    private readonly groups: GroupsApi,
    group: Group,
  ) {
    this.group = $state.raw(group);
  }

  get api(): GroupApi {
    return this.groups.at(this.group.link);
  }

  async change(call: (api: GroupApi) => Promise<Group>): Promise<void> {
    this.group = await call(this.api);
    this.#changes += 1;
  }

  async refresh(): Promise<void> {
    const changes = this.#changes;
    try {
      const group = await this.api.get();
      if (changes === this.#changes) this.group = group;
    } catch (failure) {
      // Any other failure passes, and the page stays as it was until the next try.
      if (isDeadLink(failure)) this.failure = failure;
    }
  }

  /** Keeps it fresh, until the returned function is called. */
  watch(): () => void {
    const refresh = (): void => void (document.hidden || this.refresh());
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener('visibilitychange', refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', refresh);
    };
  }
}
