import { dotted } from '#shared/paper';
import type { Sheet } from '#shared/systems/registry';
import type { QuickSheet } from '#shared/views';
import { shortTrait } from '#shared/words';
import { isUp } from '../model/combatants.ts';
import type { ReadonlyGame } from '../model/game.ts';
import { sheetInEffect } from '../rules/checks.ts';
import { characterOf, party, roster } from '../model/roster.ts';
import { unlessRefused } from '../rules/context.ts';
import { effectsWords } from '../rules/effect-words.ts';
import { isOptional } from '../rules/feature-options.ts';
import { healingDice, itemOf, restoringDice } from '../rules/gear.ts';
import { amountOf } from '../rules/mechanics.ts';
import { splitBrackets } from '../rules/names.ts';

function traitRows({ rules }: ReadonlyGame, sheets: Sheet[]): QuickSheet['traits'] {
  const [only] = sheets.length === 1 ? sheets : [];
  const own = [...new Set(sheets.flatMap((sheet) => rules.sheets.traits(sheet).own))];
  const isMain = (trait: string): boolean => rules.facts.traitGroups.some(({ name }) => name === trait);
  const cellOf = (trait: string): QuickSheet['traits'][number][number] => ({
    trait,
    label: isMain(splitBrackets(trait)?.[0] ?? '') ? shortTrait(trait) : trait,
    value: (only && unlessRefused(() => rules.tests.rating(rules.tests.check(only, trait, null)))) ?? '',
  });
  const others = own.filter((trait) => !isMain(trait)).map(cellOf);
  return [own.filter(isMain).map(cellOf), others.sort((a, b) => a.label.localeCompare(b.label))];
}

/** A potion does what the same potion on another hero's sheet says. */
function noteOfAlike(game: ReadonlyGame, name: string): string {
  return (
    party(game)
      .map(({ sheet }) => itemOf(sheet, name)?.note)
      .find(Boolean) ?? ''
  );
}

/** Of one character, or of a group by its first member. Of the party, it has only the traits that any of them have. */
export function quickSheet(game: ReadonlyGame, ids: number[]): QuickSheet {
  const { rules } = game;
  const people = ids.map((id) => characterOf(game, id));
  const character = people.find((one) => isUp(game, one)) ?? characterOf(game, ids[0] ?? null);
  const isParty = people.length > 1 && !character.group;
  const { sheet } = character;
  const traits = traitRows(
    game,
    (isParty ? people : [character]).map((one) => sheetInEffect(rules, one)),
  );
  const otherTraits = rules.sheets
    .traits(sheet)
    .other.filter((trait) => !traits.flat().some((cell) => cell.trait === trait));
  if (isParty)
    return { figures: [], traits, otherTraits, items: [], features: [], gear: [], holdings: [], notes: '' };

  const { lists } = rules.sheets.paper(sheet, rules);
  const items = rules.actions.flatMap(({ facts, items: itemsOn }) => {
    const names = (itemsOn?.(sheet) ?? []).map(({ name }) => name);
    // A weapon can share its name with gear, and a spell with a skill.
    const own = lists.find(
      ({ lines }) => lines.length > 0 && lines.every(({ name }) => names.includes(name)),
    );
    return names.map((name) => ({
      action: facts.kind,
      name,
      details: own?.lines.find((line) => line.name === name)?.value ?? '',
    }));
  });
  const noteOn = (name: string): string =>
    lists.flatMap(({ lines }) => lines).findLast((line) => line.name === name)?.note ?? '';
  const readings = Object.entries(rules.sheets.features(sheet))
    .flatMap(([list, all]) => all.filter(({ effects }) => list !== 'gear' || effects.length > 0))
    .filter(({ name }) => !items.some((item) => item.name === name));
  // A copy has no notes of its own.
  const pattern = character.numbered && roster(game).find(({ name }) => name === character.numbered?.stem);
  return {
    figures: rules.sheets.derived(character),
    traits,
    otherTraits,
    items,
    features: readings.map(({ name, effects }) => ({
      name,
      words: dotted([effects.some(isOptional) && 'when chosen', effectsWords(rules, effects)]),
      note: noteOn(name),
      applied: effects.length > 0,
    })),
    gear: sheet.gear.map(({ name, count = 1, note }) => {
      const words = `${name} ${note || noteOfAlike(game, name)}`;
      return {
        name,
        count,
        note,
        heals: healingDice(rules, sheet, words),
        restoring: restoringDice(rules, sheet, words),
      };
    }),
    holdings: rules.facts.holdings.map((holding) => ({ ...holding, value: amountOf(sheet, holding) })),
    notes: character.notes || (pattern?.notes ?? ''),
  };
}
