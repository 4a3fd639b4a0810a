import type { Character } from '#shared/character';
import type { Thing } from '#shared/contract/characters';
import type { Sheet } from '#shared/systems/registry';
import { itemKey, itemOf } from '../rules/gear.ts';
import { fold, refuseAmbiguous, wordsOf } from '../rules/names.ts';
import type { ReadonlyGame } from './game.ts';
import { findCharacter, roster } from './roster.ts';

/** "Kelt's knife" and "the knife" are a knife. */
function withoutOwner(item: string, owner: Character): string {
  const [, first = '', rest = ''] = /^(?:the )?(\S+?)(?:['’]s?)? (.+)$/i.exec(item) ?? [];
  const isOwner = [...wordsOf(owner.name), 'the', 'a', 'an', 'his', 'her'].includes(fold(first));
  return isOwner ? rest : item.replace(/^the /i, '');
}

/** A character's sheet with the weapon of that name from the sheet of a foe, if it can change hands. */
export function lootFor(game: ReadonlyGame, { id, sheet }: Character, item: string): Sheet | undefined {
  const { armedFrom } = game.rules.sheets;

  const others = roster(game).filter((other) => other.id !== id && other.kind === 'foe' && !other.hidden);
  return others
    .toSorted((a, b) => Number(b.inScene) - Number(a.inScene))
    .values()
    .map(
      (other) =>
        armedFrom?.(sheet, other.sheet, { name: withoutOwner(item, other), carriedAs: item }) ?? undefined,
    )
    .find(Boolean);
}

/** "potion" is the Healing potion that they carry, and "stick of dynamite" their Dynamite. */
export function asCarried(game: ReadonlyGame, owner: number | null | undefined, thing: Thing): Thing {
  const sheet = findCharacter(game, owner ?? 0)?.sheet;
  if (!sheet || thing.resource || itemOf(sheet, thing.item)) return thing;
  const carried = sheet.gear
    .map(({ name }) => name)
    .filter((name) => ` ${itemKey(name)} `.includes(` ${itemKey(thing.item)} `));
  if (carried.length > 1) refuseAmbiguous(thing.item, carried);
  return {
    ...thing,
    item: carried[0] ?? itemOf(sheet, thing.item.replace(/^\S+ of /, ''))?.name ?? thing.item,
  };
}
