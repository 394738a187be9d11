import type { Tool } from '../contract';

export default [{ screen: 'deck', icon: 'card' }] satisfies Tool[];
