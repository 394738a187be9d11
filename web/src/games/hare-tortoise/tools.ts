import type { Tool } from '../contract';

export default [
  { screen: 'keeper', icon: 'edit' },
  { screen: 'finish', icon: 'flag' },
] satisfies Tool[];
