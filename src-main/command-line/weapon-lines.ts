import type { Character } from '#shared/character';
import { ATTACK } from '../rules/attacks.ts';
import { DISARMED, droppedName, hasCondition } from '../rules/conditions.ts';
import { actionOf } from '../rules/mechanics.ts';
import { call, type Command, type Line } from './command.ts';
import { among } from './lookups.ts';

/** After a name, in a fight: "drops sabre" and "picks up sabre". A lone "weapon" is whichever they had. */
export function weaponLine({ game, reader }: Line, character: Character): Command | null {
  const drops = reader.phrase(['drop', 'lose', 'fumble']) !== null;
  if (!drops && !reader.phrase(['pick up', 'retrieve', 'grab', 'recover', 'get back'])) return null;
  const weapons = actionOf(game.rules, ATTACK.facts.kind).items?.(character.sheet) ?? [];
  const names = weapons.flatMap(({ name, tags }) => (tags?.includes('unarmed') ? [] : name));
  const weapon = reader.name(among([...names, 'weapon'], (name) => name));
  if (!weapon || !reader.done || !game.campaign.fight) return null;
  const ids = [character.id];
  const isAny = !names.includes(weapon);
  if (drops) return call('characters.addCondition', { ids, name: isAny ? DISARMED : droppedName(weapon) });
  const lost = [...(isAny ? names : [weapon]).map(droppedName), DISARMED];
  const name = lost.find((one) => hasCondition(character, one));
  return name ? call('characters.removeCondition', { ids, name }) : null;
}
