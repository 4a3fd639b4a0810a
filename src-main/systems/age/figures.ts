import type { Derived } from '#shared/character';
import { focusBonus } from '#shared/systems/age/focus';
import type { AgeSheet } from '#shared/systems/age/sheet';
import { featureSources, readOwnEffects, type Reading } from '../../rules/catalogue.ts';
import { conditionSources } from '../../rules/conditions.ts';
import { flagOf } from '../../rules/effects.ts';
import { figureOf } from '../../rules/figures.ts';
import { sameName, splitBrackets } from '../../rules/names.ts';
import type { SheetSource, State } from '../../rules/system.ts';
import { HELPLESS } from './conditions.ts';
import type { AgeEdition } from './editions.ts';
import { SPELLPOWER } from './vocabulary.ts';

/** No talent or item works by its name alone. */
export function talentsOf({ talents, gear }: AgeSheet): Record<string, Reading[]> {
  return { talents: readOwnEffects(talents), gear: readOwnEffects(gear) };
}

export function ageSources(edition: AgeEdition, state: State<AgeSheet>): SheetSource[] {
  return [...featureSources(talentsOf(state.sheet)), ...conditionSources(edition.conditions, state)];
}

export function abilityOf(sheet: AgeSheet, ability: string): number {
  return sheet.abilities[ability] ?? 0;
}

/** What the sheet's focus adds to a trait such as "Magic (Primal)". */
export function focusOn(edition: AgeEdition, { focuses, level }: AgeSheet, trait: string): number {
  const [ability, name] = splitBrackets(trait) ?? [trait, ''];
  const focus = focuses.find((own) => own.ability === ability && sameName(own.name, name));
  return focus ? focusBonus(edition.id, level, focus.bonus) : 0;
}

export function ageFigures(
  edition: AgeEdition,
  state: State<AgeSheet>,
): Record<'defense' | 'speed' | 'armor', Derived> {
  const { sheet } = state;
  const sources = ageSources(edition, state);
  const Dexterity = abilityOf(sheet, 'Dexterity');
  const speed = figureOf(
    { name: 'Speed', field: 'speed' },
    sheet.baseSpeed,
    { Dexterity, armor: -sheet.armorPenalty },
    sources,
    sheet,
  );
  const defense = figureOf(
    { name: 'Defense', field: 'defense' },
    10,
    { Dexterity, shield: sheet.shield },
    sources,
    sheet,
  );
  const helpless = flagOf(sources, HELPLESS);
  return {
    defense: helpless > 0 ? { ...defense, value: helpless, working: 'helpless' } : defense,
    speed: { ...speed, value: Math.max(0, speed.value) },
    armor: figureOf({ name: 'Armor', field: 'armor' }, sheet.armor, {}, sources, sheet),
  };
}

/** The TN of an attack on someone. */
export function defenseOf(edition: AgeEdition, target: State<AgeSheet>): number {
  return Math.max(1, ageFigures(edition, target).defense.value);
}

/** Before the focus, which depends on the spell. */
export function spellpowerOf(edition: AgeEdition, state: State<AgeSheet>): Derived {
  const { sheet } = state;
  const terms = { [edition.spellpowerAbility]: abilityOf(sheet, edition.spellpowerAbility) };
  return figureOf({ name: 'Spellpower', field: SPELLPOWER }, 10, terms, ageSources(edition, state), sheet);
}
