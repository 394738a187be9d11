import type { Tool } from '../contract';

export default [
  { screen: 'score', icon: 'edit' },
  { screen: 'deck', icon: 'card' },
] satisfies Tool[];
