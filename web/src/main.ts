import '@fontsource/jua';
import './styles/tokens.css';
import './styles/base.css';
import './styles/parts.css';
import { loadSentences } from '$kit/i18n.svelte';
import { mount } from 'svelte';
import App from './app/App.svelte';
import { session } from './app/session.svelte';

void Promise.allSettled([session.load(), loadSentences()]).then((results) => {
  const failure: unknown = results.find((result) => result.status === 'rejected')?.reason;
  mount(App, { target: document.body, props: { failure } });
});
