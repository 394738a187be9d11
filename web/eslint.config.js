import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { oldestBrowsersRule, textParser } from './browsers.js';

/** The folders of src/. Each may import only those before it. Oxlint checks for circles: see .oxlintrc.json. */
const LAYERS = ['kit', 'games', 'backend', 'common', 'coach', 'table', 'practice', 'screens', 'app'];

const IMPLEMENTATIONS = [
  {
    regex: 'games/(?!contract$|registry$|rulebook$|Rule(book)?\\.svelte$)',
    message: 'Only the registry reaches into a game.',
  },
  { regex: 'backend/[\\w-]+/', message: 'Only main.ts chooses a backend. Use the Backend interface.' },
];

// Oxlint sees no circle that goes through a dynamic import, so only main.ts, the registries and deferred.ts have any.
const OWN_REGISTRY = { regex: '^(\\.\\./)+registry$', message: 'What a registry loads may not import it.' };
const DYNAMIC_IMPORT = { selector: 'ImportExpression', message: 'Load it through a registry.' };

// A screen's address differs between a server and the static site. Only kit/address.ts knows how.
const HAND_MADE_ADDRESSES = [
  {
    selector:
      'SvelteElement[name.name="a"] > SvelteStartTag > :matches(SvelteAttribute, SvelteShorthandAttribute)[key.name="href"]:not([value.0.expression.callee.name="addressOf"])',
    message: 'Write href={addressOf(path)}, or use a Button.',
  },
  {
    selector: 'MemberExpression[object.name="location"][property.name=/^(pathname|origin|assign|replace)$/]',
    message: 'Use the router, or addressOf.',
  },
  { selector: 'MemberExpression[property.name="base_url"]', message: 'Use sharedAddress.' },
  { selector: 'CallExpression[callee.name="urlOf"]', message: 'That is for files. Use addressOf or sharedAddress.' },
];

function layerRules(layer, index) {
  const above = LAYERS.slice(index + 1).map((name) => ({
    regex: `^(\\.\\./)+${name}/`,
    message: `${layer}/ may not import ${name}/.`,
  }));
  const network = layer === 'backend' ? [] : ['fetch', 'WebSocket', 'XMLHttpRequest', 'EventSource'];
  const addresses = ['kit', 'backend'].includes(layer) ? [] : HAND_MADE_ADDRESSES;
  return {
    files: [`src/${layer}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns: [...above, ...IMPLEMENTATIONS, OWN_REGISTRY] }],
      'no-restricted-syntax': ['error', DYNAMIC_IMPORT, ...addresses],
      'no-restricted-globals': ['error', ...network.map((name) => ({ name, message: 'Use the Backend.' }))],
    },
  };
}

export default defineConfig(
  { ignores: ['src/**/schema.ts'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: 'error' } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  LAYERS.map(layerRules),
  { files: ['src/**/deferred.ts'], rules: { 'no-restricted-syntax': 'off' } },
  {
    files: ['src/**/*.{ts,svelte,css}'],
    plugins: { hanpan: { rules: { 'oldest-browsers': oldestBrowsersRule } } },
    rules: { 'hanpan/oldest-browsers': 'error' },
  },
  { files: ['src/**/*.css'], languageOptions: { parser: textParser } },
);
