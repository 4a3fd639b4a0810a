import { refuse } from '#shared/refusal';
import type { ReadonlyGame } from '../model/game.ts';
import { dealtChallenges } from '../model/progress.ts';
import { NEXT_TURN } from '../model/turn.ts';
import { dealtFor } from './challenge-verbs.ts';
import { call, type Command, type Line, type Verbs } from './command.ts';
import { challenges, characterOrGroup } from './lookups.ts';

const UP_TO_NEXT_NAME = /.*?(?=, *[\p{L}"]|$)/uy;

const turnOf = (line: Line, missing: string): number => characterOrGroup(line, missing)[0]?.id ?? 0;

/** "card kelt AS", or several, parted by commas. */
function initiative(line: Line): Command {
  const { game, reader } = line;
  reader.word('cards');
  if (reader.done)
    return game.campaign.fight
      ? refuse('Whose initiative? “next round” starts a new round.')
      : call('fights.start', undefined);
  const draws = [];
  do {
    const character = turnOf(line, 'Whose initiative?');
    const typed = reader.match(UP_TO_NEXT_NAME)?.trim() ?? '';
    draws.push({ character, typed: typed.replace(/^=\s*|^(?:a |another )?(?:new )?card$/i, '') });
  } while (!reader.done);
  return drawsLine(line, draws);
}

/** Out of a fight, real cards are for a challenge that is dealt them. */
export function drawsLine(line: Line, draws: { character: number; typed: string }[]): Command {
  const task = line.game.campaign.fight
    ? undefined
    : dealtFor(
        line,
        draws.map(({ character }) => character),
      );
  return task
    ? call('challenges.setCards', { id: task.id, cards: draws })
    : call('fights.setInitiative', draws);
}

/** Out of a fight, "next" is for a challenge that is dealt cards. */
function nextRoundLine(line: Line): Command | null {
  const task = line.game.campaign.fight
    ? undefined
    : (line.reader.name(challenges(dealtChallenges(line.game))) ?? dealtFor(line, []));
  return task ? call('challenges.nextRound', task.id) : null;
}

function previousTurn({ game }: Line): Command {
  const last = game.campaign.history.label('undo');
  if (last?.startsWith(NEXT_TURN)) return call('history.undo', undefined);
  return refuse(
    `The last step was no change of turn. “undo” takes it back, and “act” with a name gives someone the turn.`,
  );
}

export const FIGHT_VERBS: Verbs = {
  'update tv': () => call('fights.catchUp', undefined),
  fight: () => call('fights.start', undefined),
  next: (line) => nextRoundLine(line) ?? call('fights.next', undefined),
  'next round': (line) => nextRoundLine(line) ?? call('fights.nextRound', undefined),
  'previous turn': previousTurn,
  back: previousTurn,
};

export function initiativeVerbs({ rules }: ReadonlyGame): Verbs {
  return Object.fromEntries(rules.initiative.words.map((word) => [word, initiative]));
}
