import { randomInt } from 'node:crypto';
import type { Random } from './rules/dice/throw.ts';

export const randomDie: Random = (sides) => randomInt(1, sides + 1);
