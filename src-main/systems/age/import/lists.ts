import pluralize from 'pluralize';
import type { AgeSheet } from '#shared/systems/age/sheet';
import { tidyNotation } from '../../../rules/dice/notation.ts';
import { capitalized, fold, sameName, wordsOf } from '../../../rules/names.ts';
import type { Rules } from '../../../rules/system.ts';
import type { ListReaders } from '../../../reading/importer.ts';
import { itemsOf } from '../../../reading/text/phrases.ts';
import { focusOf, type AgeDraft } from './abilities.ts';
import { readAttack, readSpells } from './qualities.ts';

const WITH_DAMAGE = /^(.+?):? \(?(\d*d\d+(?: ?[+-] ?\d+)?)\)?$/i;

/** Weapons whose name does not hold their group's. */
const GROUPS: [RegExp, string][] = [
  [/dagger|knife|short ?sword/, 'Light Blades'],
  [/sword/, 'Heavy Blades'],
  [/mace|maul|hammer|club/, 'Bludgeons'],
  [/staff/, 'Staves'],
];

/** The focus that a weapon's name points to, as Longbow does to Bows. */
function traitFor(weapon: string, { facts }: Rules): string {
  const grouped = GROUPS.find(([pattern]) => pattern.test(fold(weapon)))?.[1];
  const fits = (focus: string): boolean =>
    grouped
      ? focus === grouped
      : wordsOf(weapon).some((word) => word.endsWith(pluralize.singular(fold(focus))));
  const [trait = ''] = facts.traitGroups.flatMap(({ name, members }) =>
    members.filter(fits).map((focus) => `${name} (${focus})`),
  );
  return trait;
}

/** With a printed attack bonus the numbers hold everything. Without one, an ability adds to the damage. */
function addWeapon(text: string, draft: AgeDraft, rules: Rules): void {
  if (/ [+-] ?\d+,? \(?\d*d\d/i.test(text) && readAttack(text, draft)) return;
  const [, name = text, damage = '1d6'] = WITH_DAMAGE.exec(text) ?? [];
  const trait = traitFor(name, rules);
  const damageAbility = trait.endsWith('(Bows)') ? 'Perception' : 'Strength';
  draft.sheet.weapons.push({ name, trait, attack: null, damage: tidyNotation(damage), damageAbility });
}

export const lists: ListReaders<AgeSheet> = {
  weapons: addWeapon,
  spells: readSpells,
  focuses(text, { sheet }, { facts }, ability) {
    const known = facts.traitGroups.find(({ name }) => name === ability)?.members ?? [];
    for (const focus of itemsOf(text).map((item) => focusOf(ability, item)))
      sheet.focuses.push({
        ...focus,
        name: known.find((name) => sameName(name, focus.name)) ?? capitalized(focus.name),
      });
  },
};
