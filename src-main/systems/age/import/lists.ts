import type { AgeSheet } from '#shared/systems/age/sheet';
import { plusOrNothing } from '#shared/words';
import type { ListReaders } from '../../../reading/importer.ts';
import { Figured } from '../../../reading/text/figured.ts';
import { itemsOf } from '../../../reading/text/phrases.ts';
import { summedNotation, tidyNotation } from '../../../rules/dice/notation.ts';
import { capitalized, sameName } from '../../../rules/names.ts';
import type { Rules } from '../../../rules/system.ts';
import { ageEditionOf } from '../editions.ts';
import { abilityOf } from '../figures.ts';
import { damageAbilityFor, traitFor, usualDamage } from '../weapons.ts';
import { focusOf, type AgeDraft } from './abilities.ts';
import { readAttack } from './attacks.ts';
import { readFavoured, readFeatures } from './qualities.ts';
import { readSpells } from './spells.ts';

const WEAPON_FIGURES = new Figured({
  damage: String.raw`(?:damage:? )?(\d*d\d+(?: ?[+-] ?(?:\d*d)?\d+)*)(?: damage)?`,
  attack: String.raw`(?:attack:? )?([+-] ?\d+)`,
  penetrating: '(?<=\\d |, |^)(penetrating)',
});

/** With a printed attack bonus the numbers hold everything. Without one, an ability adds to the damage. */
function readWeapons(text: string, draft: AgeDraft, rules: Rules): void {
  for (const item of WEAPON_FIGURES.items(text)) {
    const { found, rest } = WEAPON_FIGURES.read(item.note);
    const { attack, damage, penetrating = '' } = found;
    // Without dice, as in "Sword +1", all of it is the name.
    const name = damage ? item.name : item.whole;
    if (/\b\d*d\d/i.test(name)) draft.unread.push(item.whole);
    if (damage) draft.unread.push(...rest);
    if (attack && damage && readAttack(`${name} ${attack} ${damage} ${penetrating}`, draft, rules)) continue;
    const edition = ageEditionOf(rules);
    const trait = traitFor(edition, name, draft.sheet);
    const damageAbility = damageAbilityFor(edition, { name, trait });
    const typed = tidyNotation(damage ?? '1d6');
    const usual = usualDamage(name);
    const added = abilityOf(draft.sheet, damageAbility);
    const holdsAbility = usual && added !== 0 && summedNotation(usual + plusOrNothing(added)) === typed;
    if (holdsAbility) draft.remarks.push(`${name}’s ${typed} is taken for ${usual} + ${damageAbility}.`);
    draft.sheet.weapons.push({
      name,
      trait,
      attack: null,
      damage: usual && (holdsAbility || !damage) ? usual : typed,
      damageAbility,
      ...(penetrating && { penetrating: true }),
    });
  }
}

export const lists: ListReaders<AgeSheet> = {
  weapons: readWeapons,
  spells: readSpells,
  favoured: readFavoured,
  talents: (text, draft) => readFeatures('talents', text, draft),
  gear: (text, draft) => readFeatures('gear', text, draft),
  focuses(text, { sheet }, { facts }, ability) {
    const known = facts.traitGroups.find(({ name }) => name === ability)?.members ?? [];
    for (const focus of itemsOf(text).map((item) => focusOf(ability, item)))
      sheet.focuses.push({
        ...focus,
        name: known.find((name) => sameName(name, focus.name)) ?? capitalized(focus.name),
      });
  },
};
