import type { HabitThemes } from '../contract';

export default {
  early_pass: 'pass',
  late_pass: 'pass',
  staying_out: 'pass',
  covering: 'cover',
  wanted_line: 'contraption',
  click: 'click',
} satisfies HabitThemes;
