import type { Character } from '#shared/character';
import { refuse } from '#shared/refusal';
import { notationLength } from '../rules/dice/notation.ts';
import { call, type Command, type Line } from './command.ts';
import { diceLine, STARTS_WITH_DICE } from './dice-lines.ts';
import { among, characters, inPlay, needCharacter, quotedCharacter, traits } from './lookups.ts';
import { finishTest, sideOf, standInSide } from './test-lines.ts';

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
