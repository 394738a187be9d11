import { backend } from '../../backend/backend';
import { failureText } from '../../common/failures';
import type { CalculatorProps } from '../../games/contract';

export function calculatorOf(game: string): CalculatorProps['calculate'] {
  return (question) => backend.study.calculate(game, question).catch(failureText);
}
