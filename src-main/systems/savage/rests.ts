import type { SavageSheet } from '#shared/systems/savage/sheet';
import { DEAD, hasCondition } from '../../rules/conditions.ts';
import { NIGHT, restMove, sleepMove } from '../../rules/stances.ts';
import type { Bearer } from '../../rules/system.ts';
import type { SavageEdition } from './editions.ts';

const HOUR = 'An hour’s rest';
const HOUR_WORDS = ['rest', 'short rest'];

export function rested(
  { pointsAnHour }: SavageEdition,
  bearer: Bearer<SavageSheet>,
  name: string,
): SavageSheet {
  const { sheet } = bearer;
  if (hasCondition(bearer, DEAD)) return sheet;
  if (name === NIGHT)
    return { ...sheet, powerPoints: sheet.maxPowerPoints, fatigue: Math.max(0, sheet.fatigue - 1) };
  return { ...sheet, powerPoints: Math.min(sheet.maxPowerPoints, sheet.powerPoints + pointsAnHour) };
}

export const REST_MOVES = [
  {
    ...restMove('hour', HOUR, HOUR_WORDS, [
      'Rewards and rest',
      'An hour’s rest, for Power Points; several hours',
      'party rests',
      'party rests 2 hours',
    ]),
    byTheHour: true,
  },
  sleepMove(['Rewards and rest', 'A night’s rest: all Power Points, and a level of Fatigue', 'party sleeps']),
];
