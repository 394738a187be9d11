/** What a game in progress doesn't need. */
import { deferred } from '$kit/deferred';
import Loading from '../../common/Loading.svelte';

export const WaitingRoom = deferred(() => import('../waiting/WaitingRoom.svelte'), Loading);
