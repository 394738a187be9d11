import './styles/tokens.css';
import './styles/base.css';
import './styles/parts.css';
import { loadSentences } from '$kit/i18n.svelte';
import { mount } from 'svelte';
import App from './app/App.svelte';
import { router } from './app/router.svelte';
import { served } from './app/served';
import { session } from './app/session.svelte';
import { loadGame } from './games/registry';
import { arriveEarly } from './table/arriving';

const essentials = Promise.allSettled([session.load(), loadSentences()]);
// A head start only: the table asks for its game again, and reports a failure then.
const board = Promise.allSettled([served.game && loadGame(served.game)]);
if (router.route.screen === 'table') arriveEarly(router.route.id);

void essentials.then((results) => {
  const failure: unknown = results.find((result) => result.status === 'rejected')?.reason;
  mount(App, { target: document.body, props: { failure } });
});

// The headings' font comes last, so that nothing needed to play waits behind it.
void Promise.all([essentials, board]).then(() => setTimeout(() => import('@fontsource/jua/400.css')));
