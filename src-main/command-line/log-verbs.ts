import type { Character } from '#shared/character';
import type { CallInput } from '#shared/contract/index';
import { refuse } from '#shared/refusal';
import { roster } from '../model/roster.ts';
import { rollersOf, rollOf } from '../model/log.ts';
import { readClauses } from './clauses.ts';
import { call, type Command, type Line, type Verbs } from './command.ts';
import { among, maybeCharacter, needCharacter, startsWithRung, traits } from './lookups.ts';
import { VERSUS } from './reader.ts';
import { groupLine, partyLine, repeatLine } from './test-lines.ts';

function amend(line: Line): Command {
  const { game, reader } = line;
  const rollers = rollersOf(rollOf(game, null).record);
  const change: CallInput<'rolls.amend'> = {};
  const bonuses = game.rules.facts.namedBonuses.map(({ name }) => name);

  // The name of someone in the roll picks their side. Any other name takes that side over.
  const readPerson = (): boolean => {
    const character = maybeCharacter(line);
    const side = rollers.findIndex(({ id }) => id === character?.id);
    if (character)
      Object.assign(change, side >= 0 && change.side === undefined ? { side } : { who: character.id });
    return character !== null;
  };
  const readTrait = (): boolean => {
    const id = change.who ?? rollers[change.side ?? 0]?.id;
    const sheet = roster(game).find((character) => character.id === id)?.sheet ?? null;
    change.trait = reader.name(traits(game, sheet)) ?? undefined;
    return change.trait !== undefined;
  };
  const clauses = readClauses(line, ['modifier', 'tn', 'challenge', 'label', 'faces'], () => {
    const bonus = reader.word(...bonuses);
    if (bonus) return Boolean((change.namedBonus = bonus));
    if (reader.word('at', 'target', ...VERSUS))
      return Boolean((change.target = needCharacter(line, 'At whom?').id));
    if (startsWithRung(line)) return false;
    return (change.who === undefined && readPerson()) || (change.trait === undefined && readTrait());
  });
  // Faces after a name are that side's.
  const faces =
    clauses.faces && !clauses.faces.includes('/')
      ? '/'.repeat(change.side ?? 0) + clauses.faces
      : clauses.faces;
  return call('rolls.amend', { ...change, ...clauses, faces });
}

/** "focus" alone, for "I have the focus!" */
export function bonusLine({ game, reader }: Line): Command | null {
  const namedBonus = reader.word(...game.rules.facts.namedBonuses.map(({ name }) => name));
  return namedBonus && reader.done ? call('rolls.amend', { namedBonus }) : null;
}

export function rerollLine(line: Line, free: boolean, named?: Character): Command {
  const rollers = rollersOf(rollOf(line.game, null).record).map((actor, side) => ({
    side,
    id: actor.id,
    name: actor.name,
  }));
  const otherWay = `“spend ${named?.name} benny” spends one with no reroll, and “unshake benny” ends Shaken.`;
  const roller = named
    ? (rollers.find(({ id }) => id === named.id) ??
      refuse(`The latest roll is not ${named.name}’s.${free ? '' : ` ${otherWay}`}`))
    : line.reader.name(among(rollers, ({ name }) => name));
  const { faces, visibility } = readClauses(line, ['faces', 'visibility']);
  if (visibility && visibility !== 'secret')
    refuse('A reroll is as secret as its roll. “reveal” shows it afterwards.');
  return call('rolls.reroll', { free, side: roller?.side, faces, secret: visibility === 'secret' });
}

function stunt({ game, reader }: Line): Command {
  const { stunts } = game.campaign.settings;
  if (!game.rules.facts.hasStunts) refuse(`${game.rules.facts.title} has no stunts.`);
  if (stunts.length === 0) refuse('The list of stunts is empty. Write yours in Settings.');
  const chosen = reader.name(among(stunts, ({ name }) => name));
  if (!chosen) refuse(`The stunts are ${stunts.map(({ name, cost }) => `${name} (${cost})`).join(', ')}.`);
  return call('rolls.spendStunt', { stunt: chosen.name });
}

function reveal({ reader }: Line): Command {
  const as = reader.word('veiled', 'public') ?? 'public';
  if (!reader.done)
    refuse(`“reveal” takes the latest secret roll. “unhide ${reader.rest}” shows someone hidden.`);
  return call('log.reveal', { as });
}

export const LOG_VERBS: Verbs = {
  party: partyLine,
  everyone: partyLine,
  group: groupLine,
  again: (line) => repeatLine(line),
  amend,
  benny: (line) => rerollLine(line, false),
  reroll: (line) => rerollLine(line, true),
  confirm: (line) => call('rolls.confirm', readClauses(line, ['faces'])),
  stunt,
  reveal,
  release: () => call('stage.hold', false),
  conceal: () => call('log.conceal', {}),
  strike: () => call('log.strike', {}),
  note: ({ reader }) => call('log.note', reader.takeRest().replace(/^: */, '')),
  undo: () => call('history.undo', undefined),
  redo: () => call('history.redo', undefined),
  find: ({ reader }) => {
    const find = reader.takeRest();
    return { window: { find }, title: find ? `Search the Journal for “${find}”` : 'Search the Journal' };
  },
};
