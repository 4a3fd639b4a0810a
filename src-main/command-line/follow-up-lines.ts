import type { Character } from '#shared/character';
import type { CallInput } from '#shared/contract/index';
import { refuse } from '#shared/refusal';
import { followUpRequestSchema } from '#shared/requests';
import { isRoll, rollersOf, targetsOf } from '#shared/roll';
import { shortTrait } from '#shared/words';
import { followUpContext, recent } from '../model/follow-ups.ts';
import type { ReadonlyGame } from '../model/game.ts';
import { rollOf } from '../model/log.ts';
import { CAST, RESIST } from '../rules/casting.ts';
import { unlessRefused } from '../rules/context.ts';
import { actionOf, takenAs, type FollowUp, type Roll } from '../rules/mechanics.ts';
import { fold, sameName } from '../rules/names.ts';
import { EVERY_CLAUSE, readClauses, type Clauses } from './clauses.ts';
import { call, type Command, type Line, type Verbs } from './command.ts';
import { readNotation, rolled } from './harm-lines.ts';
import {
  among,
  amongChoices,
  characters,
  choicesOf,
  inPlay,
  maybeCharacter,
  traits,
  wholeWords,
} from './lookups.ts';
import { idsOf, idsStillUp, readPeople, type Named } from './people.ts';
import { picksLine } from './pick-lines.ts';

// One grammar for every follow-up of every system: its word, then whatever it takes, in any order.

function sideNamed({ game, reader }: Line): number | undefined {
  const sides = rollersOf(rollOf(game, null).record).map(({ name }, side) => ({ name, side }));
  return reader.name(among(sides, ({ name }) => name))?.side;
}

/** A resource's word and then a name is an award, unless that person's roll is the last thing that has happened. */
function awardLine({ game, reader }: Line, { word }: FollowUp): Command | null {
  const resource = game.rules.resources.find(({ words }) => words.includes(word));
  const people = resource && readPeople({ game, reader, secret: false });
  if (!resource || !people || !reader.done) return null;
  const ids = idsOf(people);
  return justRolled(game, ids) >= 0
    ? null
    : call('resources.give', { resource: resource.field, amount: 1, ids });
}

/** The side that one of them has in the last entry of the log, or −1. */
function justRolled({ campaign }: ReadonlyGame, ids: number[]): number {
  const [last] = campaign.log.page(null, 1);
  return last && isRoll(last) && !last.struck
    ? rollersOf(last.record).findIndex(({ id }) => ids.includes(id ?? 0))
    : -1;
}

/** In rolls. */
const A_MOMENT_AGO = 4;
const SPENDS_ON_ROLL =
  /^(?:(?:spend|use)s? (?:an? )?)?(\p{L}+)(?: (?:to |for a )?reroll(?: the (\p{L}+))?)?(?: it| that)?(?= *$| *[=\d])/iu;

/** Right after their roll, spending what pays for a reroll is that reroll. With the word “reroll” it reaches back to it. */
export function spendingLine(line: Line, spender?: Character): Command | null {
  const { game, reader } = line;
  const [said = '', word = '', what] = SPENDS_ON_ROLL.exec(reader.rest) ?? [];
  const resource = game.rules.resources.find(({ words }) => words.includes(fold(word)));
  const followUp = game.rules.followUps.find((one) => resource?.words.includes(one.word));
  if (!followUp || !(spender || what)) return null;
  const sideIn = ({ record }: Roll): number =>
    spender ? rollersOf(record).findIndex(({ id }) => id === spender.id) : 0;
  const isMeant = (roll: Roll): boolean =>
    sideIn(roll) >= 0 && (!what || takenAs(fold(what), roll.record) !== null);
  const earlier = /reroll/i.test(said) ? recent(game, A_MOMENT_AGO).find(isMeant) : undefined;
  const side = earlier ? sideIn(earlier) : what || !spender ? -1 : justRolled(game, [spender.id]);
  if (side < 0) return null;
  reader.match(new RegExp(`.{${said.length}}`, 'y'));
  return call('rolls.followUp', {
    kind: followUp.kind,
    entry: earlier?.id,
    side: spender && side,
    ...readClauses(line, ['faces']),
    dice: '',
  });
}

/** The targets of the latest roll, if that is a spell whose sheet has no dice. */
function castWithNoDice(game: ReadonlyGame): number[] | null {
  const [latest] = recent(game);
  const targets = latest && !latest.dealsDamage && takenAs(CAST, latest.record)?.purpose.targets;
  return targets && targets.length > 0 ? targets.flatMap(({ id }) => id ?? []) : null;
}

/** In "damage for kelt" he is the one who deals it, if a hit of his is waiting. */
function attackerNamed(line: Line): number | undefined {
  const { game, reader } = line;
  const { at } = reader;
  const id = /^(?:at|to|on) /i.test(reader.rest) ? undefined : unlessRefused(() => maybeCharacter(line))?.id;
  const isOwed = (roll: Roll): boolean =>
    roll.open.length > 0 && rollersOf(roll.record).some((one) => one.id === id);
  if (id !== undefined && recent(game).some((roll) => roll.dealsDamage && isOwed(roll))) return id;
  reader.at = at;
  return undefined;
}

/** In "kit reroll vigor" the trait says which roll of theirs. */
function rollWithTrait({ game, reader }: Line, { id, name, sheet }: Character): number | undefined {
  const trait = reader.name(wholeWords(traits(game, sheet)));
  if (!trait) return undefined;
  const isTheirs = ({ record }: Roll): boolean =>
    record.kind === 'test' &&
    record.sides.some(({ actor, check }) => actor.id === id && check.trait === trait);
  return recent(game).find(isTheirs)?.id ?? refuse(`${name} has not rolled ${trait} of late.`);
}

/** The trait or action that a roll calls for, from those who owe it, is that answer and no plain test. */
export function answerLine(line: Line, people: Named): Command | null {
  const { game, reader } = line;
  const [latest] = recent(game, 1);
  const followUp = game.rules.followUps.find(({ kind }) => kind === RESIST);
  if (!latest || !followUp?.isNext?.([latest])) return null;
  const request = followUpRequestSchema.parse({ kind: RESIST });
  const [deed] = unlessRefused(() => followUp.run(latest, request, followUpContext(game)).deeds) ?? [];
  if (deed?.do !== 'test') return null;
  const named = idsStillUp(line, people);
  const readWords = (): Clauses | null => {
    const isAction = reader.phrase(actionOf(game.rules, deed.action).facts.words) !== null;
    const trait = isAction ? deed.trait : reader.name(traits(game, people.members[0]?.sheet ?? null));
    const isAsked = shortTrait(trait ?? '') === shortTrait(deed.trait ?? '');
    return isAsked ? readClauses(line, ['faces', 'modifier', 'visibility']) : null;
  };
  const clauses = named.every((id) => deed.who.includes(id)) && unlessRefused(readWords);
  if (!clauses) return null;
  // Of several targets one alone is refused, with the way to type it.
  const who = named.length < deed.who.length ? named[0] : undefined;
  return call('rolls.followUp', { kind: RESIST, who, ...clauses });
}

function followUpLine(line: Line, followUp: FollowUp, named?: Character): Command {
  const { game, reader } = line;
  const { kind, takes } = followUp;
  if (takes.includes('picks')) return picksLine(line, followUp, named);
  const request: CallInput<'rolls.followUp'> = { kind, who: named?.id };
  if (!named && takes.includes('who')) request.who = maybeCharacter(line)?.id;
  if (!named && takes.includes('target')) request.who ??= attackerNamed(line);
  if (!named && takes.includes('side')) request.side = sideNamed(line);

  if (named) request.entry = rollWithTrait(line, named);

  const own = takes.includes('dice') && !/^\d+ +\d/.test(reader.rest) ? readNotation(line) : null;
  const atTargets = own && castWithNoDice(game);
  if (own && atTargets) return rolled(line, own, atTargets, false);
  const isTotal = own !== null && /^\d+$/.test(own);
  if (own) Object.assign(request, isTotal ? { faces: `total ${own}` } : { notation: own });
  const dice: string[] = [];
  const choices = amongChoices(choicesOf(game, followUp));
  const readOther = (): void => {
    if (takes.includes('dice') && reader.peek()?.kind === 'moreDice')
      dice.push(reader.take('moreDice') ?? '');
    else if (!request.choice && reader.readings(choices).length > 0)
      request.choice = reader.name(choices)?.value;
    else if (!request.targets && takes.includes('target')) {
      const people = readPeople(line);
      if (people) request.targets = idsStillUp(line, people);
    }
  };
  const allowed = EVERY_CLAUSE.filter((clause) => takes.some((part) => part === clause));
  // With nothing else to give, a word that is no choice is left to the follow-up, which says what the choices are.
  if (takes.length === 0 && followUp.choices && reader.readings(choices).length === 0) reader.takeRest();
  const clauses = readClauses(line, allowed, readOther);
  return call('rolls.followUp', { ...request, ...clauses, dice: dice.join('+') });
}

/** A name and then a follow-up's word, where the name picks the roll that it follows. */
export function nameFirstFollowUp(line: Line): Command | null {
  const { game, reader } = line;
  const [take] = reader.readings(characters(inPlay(game)));
  const character = take?.();
  if (!character) return null;
  const isTrait = (word: string): boolean =>
    game.rules.sheets.findTrait(character.sheet, word).some((trait) => sameName(shortTrait(trait), word));
  const followUp = game.rules.followUps.find(
    ({ word, takes }) =>
      (takes.includes('visibility') || takes.includes('picks')) && !isTrait(word) && reader.phrase([word]),
  );
  if (followUp) return followUpLine(line, followUp, character);
  // "kelt distracted" picks what the Test against him does, while that is due.
  const due = game.rules.followUps.find(
    ({ word, takes }) => takes.length === 0 && word === fold(reader.rest),
  );
  const rolls = due ? recent(game) : [];
  const isTheirs = rolls[0] && targetsOf(rolls[0].record).some(({ id }) => id === character.id);
  return due?.isNext?.(rolls) && isTheirs && reader.takeRest() ? followUpLine(line, due) : null;
}

export function followUpVerbs({ rules }: ReadonlyGame): Verbs {
  return Object.fromEntries(
    rules.followUps.map((followUp) => [
      followUp.word,
      (line: Line) =>
        line.reader.firstOf([() => awardLine(line, followUp), () => followUpLine(line, followUp)]),
    ]),
  );
}
