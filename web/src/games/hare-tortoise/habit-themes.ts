import type { HabitThemes } from '../contract';

export default {
  finish: 'finish',
  first_home: 'finish',
  lettuce: 'lettuce',
  tortoise: 'tortoise',
  gamble: 'die',
  impatience: 'patience',
  payout: 'payout',
  creeping: 'leap',
} satisfies HabitThemes;
