import type { Power } from '#shared/systems/savage/sheet';
import { damageNotation } from '../weapons.ts';
import { firstOfEach, nameable, numbered, rollable } from '../../../reading/items.ts';
import { dieWords, type SavageDraft } from './ratings.ts';

function payable(power: Power, draft: SavageDraft): Power {
  const { name, cost, maxCost } = power;
  if (maxCost === null || maxCost >= (cost ?? 0)) return power;
  draft.unread.push(`Cost of ${name}: ${cost} to ${maxCost}`);
  return { ...power, cost: null, maxCost: null };
}

export function fit(draft: SavageDraft): void {
  const { sheet } = draft;
  draft.sheet = {
    ...sheet,
    skills: firstOfEach(
      nameable(sheet.skills, draft),
      ({ name }) => name,
      (twin) => draft.unread.push(`${twin.name} ${dieWords(twin)}, listed a second time`),
    ),
    weapons: numbered(sheet.weapons, draft).map((weapon) =>
      rollable(weapon, damageNotation(sheet, weapon.damage), draft),
    ),
    powers: numbered(sheet.powers, draft).map((power) =>
      rollable(payable(power, draft), damageNotation(sheet, power.damage), draft),
    ),
    maxPowerPoints: Math.max(sheet.maxPowerPoints, sheet.powerPoints),
    edges: nameable(sheet.edges, draft),
    hindrances: nameable(sheet.hindrances, draft),
    gear: nameable(sheet.gear, draft),
  };
}
