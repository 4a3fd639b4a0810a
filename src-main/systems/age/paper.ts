import type { AgeSheet } from '#shared/systems/age/sheet';
import { dotted, type SheetBody, type SheetLine } from '#shared/paper';
import { numeral, plusOrNothing, signed } from '#shared/words';
import { ATTACK } from '../../rules/attacks.ts';
import type { Rules } from '../../rules/system.ts';
import { featureLine, line, gaugeLine } from '../../rules/sheet-lines.ts';

function weaponLines({ facts, tests }: Rules, sheet: AgeSheet): SheetLine[] {
  return sheet.weapons.map(({ name, damage, damageAbility, ...weapon }) => {
    const trait = weapon.trait || facts.usualTraits.attack;
    const purpose = { kind: ATTACK.facts.kind, item: name, target: null, figures: {} };
    const attack = tests.notation(tests.check(sheet, trait, purpose));
    const added = plusOrNothing(sheet.abilities[damageAbility] ?? 0);
    return line(name, dotted([`attack ${attack}`, damage && `damage ${damage}${added}`]), trait);
  });
}

export function agePaper(sheet: AgeSheet, rules: Rules): SheetBody {
  const focusesOf = (ability: string): string =>
    sheet.focuses
      .filter((focus) => focus.ability === ability)
      .map(({ name, bonus }) => `${name} ${signed(bonus)}`)
      .join(', ');
  return {
    byline: [`Level ${sheet.level}`, sheet.className, sheet.background],
    figures: [
      gaugeLine('Health', sheet.health, sheet.maxHealth),
      ...(sheet.maxMana > 0 ? [gaugeLine('Mana', sheet.mana, sheet.maxMana)] : []),
      ...rules.sheets.derived(sheet).map(({ name, value }) => line(name, value)),
      line('Armor', sheet.armor, sheet.armorPenalty ? `penalty ${sheet.armorPenalty}` : ''),
    ],
    traits: rules.facts.traitGroups.map(({ name }) =>
      line(name, numeral(sheet.abilities[name] ?? 0), focusesOf(name)),
    ),
    lists: [
      { title: 'Weapons', lines: weaponLines(rules, sheet) },
      {
        title: 'Spells',
        lines: sheet.spells.map(({ name, trait, tn, cost, note }) =>
          line(name, `TN ${tn} · ${cost} mana`, dotted([trait, note])),
        ),
      },
      { title: 'Talents', lines: sheet.talents.map(featureLine) },
      { title: 'Gear', lines: sheet.gear.map(featureLine) },
    ],
  };
}
