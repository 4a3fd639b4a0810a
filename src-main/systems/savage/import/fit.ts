import { damageNotation } from '../sheet.ts';
import { firstOfEach, nameable, numbered, rollable } from '../../../reading/items.ts';
import { dieWords, type SavageDraft } from './ratings.ts';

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
    powers: numbered(sheet.powers, draft),
    maxPowerPoints: Math.max(sheet.maxPowerPoints, sheet.powerPoints),
    edges: nameable(sheet.edges, draft),
    hindrances: nameable(sheet.hindrances, draft),
    gear: nameable(sheet.gear, draft),
  };
}
