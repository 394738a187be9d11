/** What the keeper of a cardboard race, and the finish calculator, need of this game. */
import type { Keeper } from '../contract';
import Calculator from './keeper/Calculator.svelte';
import MovePad from './keeper/MovePad.svelte';
import Standing from './keeper/Standing.svelte';
import { say } from './text';
import type { RaceShapes } from './types';

function lineText(line: string): string {
  const [word, number] = line.split(' ');
  return say(`line.${word}`, { square: Number(number), roll: number });
}

export default { Standing, MovePad, Calculator, lineText } satisfies Keeper<RaceShapes>;
