import type { Character } from '#shared/character';
import { refuse } from '#shared/refusal';
import type { ArmorUse } from '#shared/roll';
import { actingCharacter } from '../model/combatants.ts';
import { isAttack, isDamage } from '../features/fights/damage.ts';
import { recentRolls, rollersOf } from '../model/log.ts';
import { attackLine, castLine, recoverLine } from './character-lines.ts';
import { readClauses } from './clauses.ts';
import { call, type Command, type Line, type Verbs } from './command.ts';
import { characterOrGroup, characters, inPlay, maybeCharacter } from './lookups.ts';

const ARMOR_WORDS: Record<string, ArmorUse> = {
  full: 'full',
  half: 'half',
  penetrating: 'none',
  pen: 'none',
};

const UP_TO_NEXT_NAME = /.*?(?=, *[\p{L}"]|$)/uy;

function acting({ game }: Line, example: string): Character {
  return actingCharacter(game) ?? refuse(`It is nobody’s turn. Start with a name, like “${example}”.`);
}

const turnOf = (line: Line, missing: string): number => characterOrGroup(line, missing)[0]?.id ?? 0;

export function damageLine(line: Line, attacker?: Character): Command {
  const { game, reader } = line;
  const attack =
    attacker &&
    (recentRolls(game).find((roll) => isAttack(roll) && rollersOf(roll.record)[0]?.id === attacker.id) ??
      refuse(`${attacker.name} has not attacked.`));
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
    entry: attack?.id,
    armor,
    extra: extra.join('+'),
    target: (target as Character | null)?.id,
  });
}

export function soakLine(line: Line, target?: Character): Command {
  const damage =
    target &&
    (recentRolls(line.game).find((roll) => isDamage(roll) && roll.record.damage.target.id === target.id) ??
      refuse(`No damage has been rolled at ${target.name}.`));
  return call('fights.soak', {
    entry: damage?.id,
    ...readClauses(line, ['modifier', 'faces', 'visibility']),
  });
}

function armor({ reader }: Line): Command {
  const use = reader.word('none') ?? ARMOR_WORDS[reader.word(...Object.keys(ARMOR_WORDS)) ?? ''];
  return use
    ? call('fights.setArmor', { armor: use })
    : refuse('Armor counts in “full”, by “half”, or “none”.');
}

/** "card kelt AS", or several, parted by commas. */
function initiative(line: Line): Command {
  const { reader } = line;
  const draws = [];
  do {
    const character = turnOf(line, 'Whose initiative?');
    draws.push({ character, typed: reader.match(UP_TO_NEXT_NAME)?.replace(/^=\s*/, '').trim() ?? '' });
  } while (!reader.done);
  return call('fights.setInitiative', draws);
}

export const FIGHT_VERBS: Verbs = {
  fight: () => call('fights.start', undefined),
  next: () => call('fights.next', undefined),
  init: initiative,
  card: initiative,
  cards: initiative,
  // Alone, it is the TV's hold.
  hold: (line) =>
    line.reader.readings(characters(inPlay(line.game))).length > 0
      ? call('fights.hold', turnOf(line, ''))
      : null,
  wait: (line) => call('fights.hold', line.reader.done ? acting(line, 'wait tam').id : turnOf(line, '')),
  act: (line) => call('fights.act', turnOf(line, 'Who acts now?')),
  attack: (line) => attackLine(line, acting(line, 'tam attack goalie')),
  cast: (line) => castLine(line, acting(line, 'oswin cast')),
  unshake: (line) => recoverLine(line, maybeCharacter(line) ?? acting(line, 'byrd unshake')),
  damage: (line) => damageLine(line),
  armor,
  apply: () => call('fights.apply', {}),
  soak: (line) => soakLine(line, maybeCharacter(line) ?? undefined),
};
