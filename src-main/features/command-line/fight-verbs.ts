import pluralize from 'pluralize';
import type { Character } from '#shared/character';
import { refuse } from '#shared/refusal';
import type { ArmorUse } from '#shared/roll';
import { refuseAmbiguous } from '../../rules/names.ts';
import { roster } from '../characters/roster.ts';
import { actingCharacter } from '../fights/combatants.ts';
import { readClauses } from './clauses.ts';
import { call, type Command, type Line } from './command.ts';
import type { Verbs } from './log-verbs.ts';
import { among, characters, maybeCharacter, needCharacter } from './lookups.ts';
import { attackLine, castLine, recoverLine } from './roll-lines.ts';

const ARMOR_WORDS: Record<string, ArmorUse> = {
  full: 'full',
  half: 'half',
  penetrating: 'none',
  pen: 'none',
};

function acting({ game }: Line, example: string): Character {
  return actingCharacter(game) ?? refuse(`It is nobody’s turn. Start with a name, like “${example}”.`);
}

/** The members of a group by its name, or one character. */
function turnTakers(line: Line, missing: string): Character[] {
  const { game, reader } = line;
  const everyone = roster(game);
  const groups = [...Map.groupBy(everyone, ({ group }) => group?.key).values()].filter(
    ([first]) => first?.group,
  );
  const members = reader.firstOf([
    () => {
      const character = maybeCharacter(
        line,
        everyone.filter(({ inScene }) => inScene),
      );
      return character && [character];
    },
    () => reader.name(among(groups, ([first]) => first?.group?.name ?? '')),
  ]);
  return members ?? [needCharacter(line, missing)];
}

const turnOf = (line: Line, missing: string): number => turnTakers(line, missing)[0]?.id ?? 0;

/** "6 bandits". With `onlyKnown`, null unless there is a sheet to copy. */
export function groupToAdd({ game, reader }: Line, onlyKnown: boolean): Command | null {
  const count = reader.number('number');
  if (count === null) return null;
  const name = reader.takeRest();
  const lookup = characters(roster(game).filter(({ group, kind }) => !group && kind === 'foe'));
  const models = [name, pluralize.singular(name)].map(lookup.find).find(({ length }) => length > 0) ?? [];
  if (onlyKnown && models.length === 0) return null;
  if (!name) refuse(`${count} of what?`);
  if (models.length > 1) refuseAmbiguous(name, models.map(lookup.name));
  return call('fights.addGroup', { count, name, template: models[0]?.id });
}

function add(line: Line): Command {
  const group = groupToAdd(line, false);
  if (group) return group;
  const { id, name, inScene } = needCharacter(
    line,
    'Add whom? Name someone, or a number of them, like “6 bandits”.',
  );
  return inScene
    ? refuse(`${name} is here already.`)
    : call('characters.edit', { id, path: ['inScene'], value: true });
}

function damage(line: Line): Command {
  const { reader } = line;
  const extra: string[] = [];
  let target: Character | null = null;
  let armor: ArmorUse | undefined;
  const clauses = readClauses(line, ['modifier', 'faces', 'visibility'], () => {
    const [dice, word] = [reader.take('moreDice'), reader.word(...Object.keys(ARMOR_WORDS))];
    if (dice) extra.push(dice);
    if (word) armor = ARMOR_WORDS[word];
    return Boolean(dice ?? word ?? (!target && (target = maybeCharacter(line))));
  });
  return call('fights.damage', {
    ...clauses,
    armor,
    extra: extra.join('+'),
    target: (target as Character | null)?.id,
  });
}

function armor({ reader }: Line): Command {
  const use = reader.word('none') ?? ARMOR_WORDS[reader.word(...Object.keys(ARMOR_WORDS)) ?? ''];
  return use
    ? call('fights.setArmor', { armor: use })
    : refuse('Armor counts in “full”, by “half”, or “none”.');
}

function initiative(line: Line): Command {
  const character = turnOf(line, 'Whose initiative?');
  return call('fights.setInitiative', { character, typed: line.reader.takeRest().replace(/^=\s*/, '') });
}

function injure(line: Line, name: 'characters.hurt' | 'characters.heal'): Command {
  const { id, sheet } = needCharacter(line, 'Name someone, then an amount.');
  const { gauge } = line.game.rules.sheets.vitals(sheet);
  return call(name, {
    id,
    amount: line.reader.number('number') ?? refuse(`Add an amount of ${gauge.name}, as a plain number.`),
  });
}

function give(line: Line): Command {
  const { reader } = line;
  const benny = (): boolean => [reader.word('a'), reader.word('benny', 'bennie')][1] !== null;
  if (benny()) reader.word('to');
  const id = reader.word('gm', 'me')
    ? null
    : needCharacter(line, 'Give a Benny to whom? “gm” is the pool.').id;
  benny();
  return call('characters.giveBenny', id);
}

export const FIGHT_VERBS: Verbs = {
  fight: () => call('fights.start', undefined),
  next: () => call('fights.next', undefined),
  add,
  remove: (line) =>
    call(
      'fights.dismiss',
      turnTakers(line, 'Remove whom from the scene?').map(({ id }) => id),
    ),
  init: initiative,
  card: initiative,
  wait: (line) => call('fights.hold', line.reader.done ? acting(line, 'wait tam').id : turnOf(line, '')),
  act: (line) => call('fights.act', turnOf(line, 'Who acts now?')),
  attack: (line) => attackLine(line, acting(line, 'tam attack goalie')),
  cast: (line) => castLine(line, acting(line, 'oswin cast')),
  unshake: (line) => recoverLine(line, maybeCharacter(line) ?? acting(line, 'byrd unshake')),
  damage,
  armor,
  apply: () => call('fights.apply', {}),
  soak: (line) => call('fights.soak', readClauses(line, ['modifier', 'faces', 'visibility'])),
  hurt: (line) => injure(line, 'characters.hurt'),
  heal: (line) => injure(line, 'characters.heal'),
  give,
};
