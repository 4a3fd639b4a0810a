import { DEFENDING, GENERAL_CONDITIONS, PRONE, type ConditionRules } from '../../rules/conditions.ts';
import { againstThem, flag, onFigure } from '../../rules/effects.ts';

export const DYING = 'Dying';
export const LEAD = { claimed: 'Seizing the Initiative', held: 'Initiative Seized' };
export const PARALYZED = 'Paralyzed';
/** The flag whose amount is someone's whole Defense. */
export const HELPLESS = 'helpless';
/** Conditions that the editions name, and leave to whatever causes them. */
export const REMINDERS = ['Stunned', 'Poisoned', 'Unconscious'];

/** `defend` is what Defend adds to Defense, and `proneAtRange` what a shot at someone Prone gets. */
export function conditionsOf({
  defend,
  proneAtRange,
}: {
  defend: number;
  proneAtRange: number;
}): ConditionRules {
  const atRange = proneAtRange === 0 ? [] : [againstThem(proneAtRange, { when: ['ranged'] })];
  return {
    [PRONE]: { plain: true, effects: [againstThem(1, { when: ['melee'] }), ...atRange] },
    [DEFENDING]: { effects: [onFigure('defense', defend)], until: 'turnStart' },
    ...Object.fromEntries(REMINDERS.map((name) => [name, {}])),
    [PARALYZED]: { stops: true, until: 'fightEnd', effects: [flag(HELPLESS, 7)], meaning: 'cannot act' },
    [DYING]: { logged: true, meaning: 'counted on their turn, and ended by any healing' },
    ...GENERAL_CONDITIONS,
    [LEAD.claimed]: { meaning: 'first in the order from the next round', until: 'fightEnd', unlisted: true },
    [LEAD.held]: { meaning: 'first in the order', until: 'fightEnd', unlisted: true },
  };
}
