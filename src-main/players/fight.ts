import type { Character } from '#shared/character';
import type { PublicHero, PublicOrder, PublicOutcome } from '#shared/frame';
import { isHurt } from '#shared/gauge';
import type { Operation } from '#shared/operation';
import { sum, type Entry, type GameEvent, type RollRecord } from '#shared/roll';
import { restored } from '../model/bearers.ts';
import { isUp, membersOf } from '../model/combatants.ts';
import type { ReadonlyGame } from '../model/game.ts';
import { numberedStem, numberOf, personaOf } from '../model/personas.ts';
import { findCharacter, party, present } from '../model/roster.ts';
import { glimpseOf, type People } from '../model/secrecy.ts';
import { SURRENDERED } from '../rules/conditions.ts';
import { seenPlights, type Plight, type Plights } from './plight.ts';
import { publicPerson } from './roll.ts';

// What the players see of a fight. Only a hero in plain view has figures.

type Turn = PublicOrder['turns'][number];

function isPlainHero({ kind, alias, hidden }: Character): boolean {
  return kind === 'pc' && !alias && !hidden;
}

function isBeaten({ out, conditions }: Plight): boolean {
  return out || conditions.includes(SURRENDERED);
}

function stateOf(plights: Plight[], isHero: boolean): string[] {
  const [only] = plights;
  const standing = plights.filter((plight) => !isBeaten(plight));
  if (standing.length === 0 || !only) return ['Out'];
  const shared =
    standing[0]?.plain.filter((name) => standing.every(({ plain }) => plain.includes(name))) ?? [];
  if (plights.length > 1) return [`${standing.length} of ${plights.length}`, ...shared];
  return only.plain.length > 0 || isHero || !isHurt(only.gauge) ? only.plain : ['Hurt'];
}

/** A group keeps its disguise while any of it does. One member's own alias does not name the others. */
function faceOf(members: Character[]): Character | undefined {
  const inDisguise = members.find((one) => one.alias && numberedStem(one) !== null);
  return inDisguise ?? members.find(({ alias }) => !alias) ?? members[0];
}

/** " 5–8", by the numbers that the players know them by. */
function numbersOf(members: Character[]): string {
  const numbers = members.flatMap((one) => Number(numberOf(personaOf(one).name)) || []);
  const ends = new Set([Math.min(...numbers), Math.max(...numbers)]);
  return numbers.length > 0 ? ` ${[...ends].join('–')}` : '';
}

export function turnsOnShow(
  game: ReadonlyGame,
  plightOf: Plights,
): { turn: Turn; id: number; disguised: boolean }[] {
  const { fight, settings } = game.campaign;
  const turns = (fight?.order ?? []).flatMap((combatant) => {
    const seen = membersOf(game, combatant).filter(({ hidden }) => !hidden);
    const face = faceOf(seen);
    if (!face) return [];
    const persona = personaOf(face, true);
    const { draw, key, onHold } = combatant;
    const isHero = isPlainHero(face);
    const plights = seen.map(plightOf);
    const isTold = isHero ? settings.showHeroes : settings.showFoes;
    const turn: Turn = {
      who: publicPerson(persona),
      card: draw.card,
      grant: game.rules.initiative.grants?.(draw)?.name ?? null,
      current: key === fight?.shownTurn,
      onHold,
      nextHero: false,
      state: isTold ? stateOf(plights, isHero) : [],
      out: isTold && plights.every(isBeaten),
    };
    return { turn, seen, id: face.id, disguised: persona.disguised, waits: isHero && !onHold && !turn.out };
  });

  const current = turns.findIndex(({ turn }) => turn.current);
  // Where every round is drawn anew, nobody knows who is first in the next.
  const nextRound = game.rules.initiative.endRound ? [] : turns.slice(0, Math.max(0, current));
  const next = [...turns.slice(current + 1), ...nextRound].find(({ waits }) => waits);
  const named = Map.groupBy(turns, ({ turn }) => turn.who.name);
  const toldApart = ({ who }: Turn, seen: Character[]): Turn['who'] =>
    named.get(who.name)?.length === 1 ? who : { ...who, name: who.name + numbersOf(seen) };
  return turns.map(({ turn, seen, id, disguised }) => ({
    turn: { ...turn, who: toldApart(turn, seen), nextHero: id === next?.id },
    id,
    disguised,
  }));
}

/** The entry behind the operation that last put someone out. Null if it has none, and undefined if it was before these. */
function felledBy(
  game: ReadonlyGame,
  character: Character,
  operations: Operation[],
): number | null | undefined {
  let state = character;
  for (const { before, cause } of operations.toReversed()) {
    const own = before.characters.find(({ id }) => id === character.id);
    state = own ? restored(state, own) : state;
    if (isUp(game, state)) return cause?.entry ?? null;
  }
  return undefined;
}

/** Everyone on the Table whom the players can see, and whether they have seen them fall. */
export function seenInFight(game: ReadonlyGame): Extract<GameEvent, { seen: unknown }>['seen'] {
  const { fight, operations } = game.campaign;
  const plightOf = seenPlights(game);
  const since = fight ? operations.after(fight.afterOperation) : [];
  return present(game)
    .filter(({ hidden }) => !hidden)
    .map((character) => {
      const { out, conditions } = plightOf(character);
      return {
        ...glimpseOf(character),
        out,
        ...(conditions.includes(SURRENDERED) && { yielded: true }),
        felledBy: out ? felledBy(game, character, since) : undefined,
      };
    });
}

export function heroesOnShow(game: ReadonlyGame, plightOf: Plights): { id: number; hero: PublicHero }[] {
  const { fight, settings } = game.campaign;
  return (fight && settings.showHeroes ? party(game) : []).filter(isPlainHero).map((character) => {
    const {
      gauge: { value, max, fills },
      tokens,
      conditions,
      out,
    } = plightOf(character);
    const who = publicPerson(personaOf(character));
    return {
      id: character.id,
      hero: { who, gauge: { value, max, fills }, tokens, conditions: [...conditions], out },
    };
  });
}

/** What damage has done, once it is applied. Several harms to one are told as one. */
export function outcomesOnShow(
  game: ReadonlyGame,
  hits: { entry: Entry<RollRecord>; people: People }[],
): { id: number; outcome: PublicOutcome }[] {
  const { settings } = game.campaign;
  const harms = hits.flatMap(({ entry, people }) => {
    if (entry.visibility !== 'public') return [];
    const { targets = [], applied = null } = (entry.record.kind === 'dice' && entry.record.damage) || {};
    return targets.flatMap(({ id }, place) => {
      const [persona, harm, character] = [people[id ?? 0], applied?.[place], findCharacter(game, id ?? 0)];
      return persona && harm && character ? { entry: entry.id, persona, harm, character } : [];
    });
  });

  return [...Map.groupBy(harms, ({ character }) => character.id).values()].flatMap((all) => {
    const [first] = all;
    const isHero = first?.character.kind === 'pc' && !first.persona.disguised;
    if (!first || !(isHero ? settings.showHeroes : settings.showFoes)) return [];
    const injury = sum(all.map(({ harm }) => harm.injury));
    const falls = injury > 0 && all.some(({ harm }) => harm.out);
    const harm = { ...first.harm, injury, added: all.flatMap((one) => one.harm.added) };
    const words = falls ? 'falls' : game.rules.damage.told(harm, isHero);
    return { id: first.entry, outcome: { name: first.persona.name, words, falls } };
  });
}
