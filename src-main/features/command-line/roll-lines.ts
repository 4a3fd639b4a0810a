import type { Character } from '#shared/character';
import { refuse } from '#shared/refusal';
import type { TestInput, Who } from '#shared/requests';
import { notationLength } from '../../rules/dice/notation.ts';
import { covers } from '../../rules/names.ts';
import { party } from '../characters/roster.ts';
import { isStanding } from '../fights/combatants.ts';
import { EVERY_CLAUSE, readClauses } from './clauses.ts';
import { call, type Command, type Line } from './command.ts';
import {
  among,
  characterOrGroup,
  characters,
  inPlay,
  needCharacter,
  quotedCharacter,
  startsWithRung,
  traits,
} from './lookups.ts';
import { isReserved, VERSUS } from './reader.ts';

type SideInput = TestInput['sides'][number] & { modifier: number };

export const STARTS_WITH_DICE = /^[ (\d+*-]*(\d*d[\d%]|[se]\d+(?![\p{L}\d]))/iu;
const RATING = /(?:1?[dse]\d+(?: *[+-] *\d+)?|[+-] *\d+)(?![\p{L}\d!])/iuy;

/** What Roll20 and Foundry put after the dice, "[fire]" or "# attack", is a label. */
function flavorOf({ reader }: Line): { label?: string } {
  const label = reader.match(/\[[^\]]*\]|#.*/y)?.replace(/^[[#] *| *\]$/g, '');
  if (label && isReserved(label))
    refuse(`“${label}” would be a label. Put the label in quotes, and the rest outside.`);
  return label ? { label } : {};
}

/** `slash` is the visibility that a command such as "/gmroll" has given. */
export function diceLine(line: Line, who: Who | null, slash?: 'open' | 'secret'): Command {
  const { reader } = line;
  const rest = reader.line.slice(reader.at);
  const notation = rest.slice(0, notationLength(rest));
  reader.at += notation.length;
  const flavor = slash && flavorOf(line);
  if (/^[^ ="]/.test(reader.line.slice(reader.at))) refuse(`“${reader.nextText}” is not dice notation.`);
  const clauses = readClauses({ ...line, secret: line.secret || slash === 'secret' }, [
    'tn',
    'label',
    'faces',
    'visibility',
  ]);
  return call('rolls.dice', { notation, who, ...flavor, ...clauses });
}

function modifiers(line: Line): number {
  const first = line.reader.number('signed');
  return first === null ? 0 : first + modifiers(line);
}

function needTrait({ game, reader }: Line, { name, sheet }: Character): string {
  const lookup = traits(game, sheet);
  const trait = reader.name(lookup);
  if (trait) return trait;
  if (reader.peek()?.kind === 'word')
    refuse(`“${reader.nextText}” is not one of ${name}’s traits, nor one of the edition’s.`);
  if (reader.done && reader.line.endsWith(' '))
    reader.suggest(reader.line.length, game.rules.sheets.traits(sheet).own);
  return refuse(`What does ${name} roll? Add a trait.`);
}

function sideOf(line: Line, character: Character): SideInput {
  return { who: { id: character.id }, trait: needTrait(line, character), modifier: modifiers(line) };
}

function standInSide(line: Line, name: string): SideInput {
  const { game, reader } = line;
  const rated = (): string | null => reader.match(RATING)?.replaceAll(' ', '') ?? null;
  const early = rated();
  const trait = startsWithRung(line) ? null : reader.name(traits(game, null));
  return { who: { name, rating: early ?? rated() ?? '' }, trait: trait ?? '', modifier: modifiers(line) };
}

function opponentSide(line: Line): SideInput {
  const { game, reader } = line;
  const quoted = quotedCharacter(line);
  if (quoted) return sideOf(line, quoted);
  const standIn = reader.take('quoted');
  if (standIn !== null) return standInSide(line, standIn);
  const side = reader.firstOf(
    reader.readings(characters(inPlay(game))).map((take) => () => sideOf(line, take())),
  );
  return side ?? refuse(reader.done ? 'Against whom?' : `Nobody is called “${reader.nextText}”.`);
}

/** All that can follow the first side's trait. */
export function finishTest(line: Line, first: SideInput, given: TestInput['purpose'] = null): Command {
  const { game, reader } = line;
  const sides = [first];
  let purpose = given;
  const { modifier, ...clauses } = readClauses(line, EVERY_CLAUSE, () => {
    if (!purpose && sides.length === 1 && reader.word(...VERSUS)) return sides.push(opponentSide(line)) > 0;
    if (!purpose && game.rules.facts.hasSupport && reader.word('group'))
      return Boolean((purpose = { kind: 'group' }));
    if (purpose?.kind === 'attack' && reader.word('rof')) {
      purpose.rateOfFire = reader.number('number') ?? refuse('“rof” needs a number after it.');
      return true;
    }
    if (!reader.word('without')) return false;
    const { sheet } = ('id' in first.who && game.campaign.characters.get(first.who.id)) || {};
    const standing = sheet ? game.rules.tests.standing(sheet, first.trait ?? '') : [];
    const off =
      reader.name(among(standing, ({ name }) => name)) ??
      refuse('After “without”, name a bonus that this roll has.');
    first.without = [...(first.without ?? []), off.name];
    return true;
  });
  if (modifier !== undefined && sides.length > 1)
    refuse('In an opposed test a modifier goes right after its side’s trait.');
  first.modifier += modifier ?? 0;
  return call('rolls.test', { form: sides.length > 1 ? 'opposed' : 'single', sides, purpose, ...clauses });
}

export function attackLine(line: Line, attacker: Character, named?: string): Command {
  const { game, reader } = line;
  const weapons = game.rules.sheets.weapons(attacker.sheet);
  const target = needCharacter(line, `Whom does ${attacker.name} attack?`);
  const lookup = among(weapons, ({ name }) => name);
  const weapon =
    !named && reader.word('with')
      ? (reader.name(lookup) ?? refuse(`${attacker.name} has ${weapons.map(({ name }) => name).join(', ')}.`))
      : weapons.find(({ name }) => name === (named ?? name));
  const side = { who: { id: attacker.id }, trait: weapon?.trait, modifier: 0 };
  return finishTest(line, side, { kind: 'attack', weapon: weapon?.name ?? '', target: target.id });
}

export function castLine(line: Line, { id, name, sheet }: Character): Command {
  const spells = line.game.rules.sheets.spells(sheet);
  if (spells.length === 0) refuse(`${name} has nothing to cast.`);
  const spell = line.reader.name(among(spells, (own) => own.name));
  if (!spell) refuse(`${name} can cast ${spells.map((own) => own.name).join(', ')}.`);
  return finishTest(
    line,
    { who: { id }, trait: spell.trait, modifier: 0 },
    { kind: 'cast', spell: spell.name },
  );
}

export function recoverLine(line: Line, { id }: Character): Command {
  if (!line.reader.word('benny')) return finishTest(line, { who: { id }, modifier: 0 }, { kind: 'recover' });
  line.reader.finish();
  return call('fights.bennyToRecover', id);
}

function conditionLine({ game, reader }: Line, character: Character): Command {
  const lifted = reader.word('not') !== null;
  const [, typed = '', rounds] = /^(.*?)(?:(?: for)? (\d+)(?: rounds?)?)?$/is.exec(reader.takeRest()) ?? [];
  if (!typed) refuse(`What is ${character.name}? Add a condition.`);
  if (/^(hidden|secret)$/i.test(typed))
    return call('characters.setHidden', { ids: [character.id], hidden: !lifted });
  const known = lifted ? character.conditions.map(({ name }) => name) : game.rules.facts.conditions;
  const [match, ...others] = among(known, (name) => name).find(typed);
  const name = match && others.length === 0 ? match : typed;
  return lifted
    ? call('characters.removeCondition', { id: character.id, name })
    : call('characters.addCondition', { id: character.id, name, rounds: rounds ? Number(rounds) : null });
}

/** "tam axe goalie", or by the weapon's trait, "jed shoot thug". Null unless the words name a weapon and then someone. */
function weaponLine(line: Line, attacker: Character): Command | null {
  const { game, reader } = line;
  const weapons = game.rules.sheets.weapons(attacker.sheet);
  const byTrait = weapons.filter(
    ({ trait }, index) => weapons.findIndex((other) => other.trait === trait) === index,
  );
  const [take] = [among(weapons, ({ name }) => name), among(byTrait, ({ trait }) => trait)].flatMap(
    (lookup) => reader.readings(lookup),
  );
  if (!take) return null;
  const weapon = take();
  return attackLine(line, attacker, weapon.name);
}

function afterName(line: Line, character: Character): Command | null {
  const { reader } = line;
  if (STARTS_WITH_DICE.test(reader.rest)) return diceLine(line, { id: character.id });
  if (reader.word('attack', 'attacks')) return attackLine(line, character);
  if (reader.word('cast', 'casts')) return castLine(line, character);
  if (reader.word('unshake')) return recoverLine(line, character);
  if (reader.word('is')) return conditionLine(line, character);
  if (reader.word('support', 'supports')) {
    const lead = needCharacter(line, `Whom does ${character.name} support?`);
    return finishTest(line, sideOf(line, character), { kind: 'support', target: lead.id });
  }
  const asTest = (): Command => finishTest(line, sideOf(line, character));
  const asAttack = (): Command | null => weaponLine(line, character);
  const namesTrait = reader.readings(traits(line.game, character.sheet)).length > 0;
  return reader.firstOf(namesTrait ? [asTest, asAttack] : [asAttack, asTest]);
}

/** A line that starts with someone. Null if it does not. */
export function characterLine(line: Line): Command | null {
  const { game, reader } = line;
  const quoted = quotedCharacter(line);
  if (quoted) return afterName(line, quoted);
  const name = reader.take('quoted');
  if (name === null) {
    return reader.firstOf(
      reader.readings(characters(inPlay(game))).map((take) => () => afterName(line, take())),
    );
  }
  // Dice after the name are a rating if the system rates people so, and else free dice.
  const dice = STARTS_WITH_DICE.test(reader.rest) ? reader.rest.slice(0, notationLength(reader.rest)) : null;
  const isFree = dice !== null && game.rules.tests.standIn(dice.replaceAll(' ', ''), '') === null;
  return isFree ? diceLine(line, { name, rating: '' }) : finishTest(line, standInSide(line, name));
}

export function partyLine(line: Line): Command {
  const { game, reader } = line;
  const members = party(game);
  const lookup = traits(game, null);
  const onAnySheet = (text: string): string[] => [
    ...new Set(members.flatMap(({ sheet }) => game.rules.sheets.findTrait(sheet, text))),
  ];
  const trait = reader.name(lookup) ?? reader.name({ ...lookup, find: onAnySheet });
  if (!trait)
    refuse(reader.done ? 'What does the party roll? Add a trait.' : `“${reader.nextText}” is not a trait.`);
  const { modifier = 0, ...clauses } = readClauses(line, EVERY_CLAUSE);

  // The line does not name a hidden member, so they roll only when nobody sees the result.
  const sides = members
    .filter(({ hidden }) => !hidden || clauses.visibility === 'secret')
    .map(({ id, sheet }) => {
      const own = game.rules.sheets.findTrait(sheet, trait).filter((found) => covers(trait, found));
      return { who: { id }, trait: own.length === 1 ? own[0] : trait, modifier };
    });
  return call('rolls.test', { form: 'party', sides, ...clauses });
}

export function groupLine(line: Line): Command {
  const missing = 'Name the group, then a trait.';
  const members = characterOrGroup(line, missing);
  const character = members.find((member) => isStanding(line.game, member)) ?? members[0] ?? refuse(missing);
  return finishTest(line, sideOf(line, character), { kind: 'group' });
}

/** Faces alone, or "again". */
export function repeatLine(line: Line, faces?: string): Command {
  const allowed = EVERY_CLAUSE.filter((clause) => clause !== 'faces' || faces === undefined);
  return call('rolls.repeat', { faces, ...readClauses(line, allowed) });
}
