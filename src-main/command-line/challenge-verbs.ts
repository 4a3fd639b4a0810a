import type { Challenge, Ending } from '#shared/challenge';
import { refuse } from '#shared/refusal';
import { dueRollers, turnRoll } from '../model/challenge-turns.ts';
import { dealtChallenges, openChallenges, progressOf, takesPart } from '../model/progress.ts';
import { refuseAmbiguous } from '../rules/names.ts';
import { readClauses } from './clauses.ts';
import { call, type Command, type Line, type Verbs } from './command.ts';
import { challenges, strictly } from './lookups.ts';
import { startLine } from './start-line.ts';

/** A challenge under way, by name, or the only one. */
function underWay({ game, reader }: Line, statuses: Challenge['status'][]): number {
  const choices = game.campaign.challenges
    .all()
    .filter((challenge) => statuses.includes(challenge.status) && !progressOf(game, challenge).tally.ending);
  const [only, ...others] = choices;
  if (!only) refuse(`No challenge is ${statuses[0]}.`);
  if (reader.done)
    return others.length === 0
      ? only.id
      : refuseAmbiguous(
          reader.typed.trim(),
          choices.map(({ title }) => title),
        );
  return (
    reader.name(challenges(choices))?.id ?? refuse(`No ${statuses[0]} challenge is called “${reader.rest}”.`)
  );
}

const end = (ending: Exclude<Ending, 'tied'>) => (line: Line) =>
  call('challenges.end', { id: underWay(line, ['running', 'paused']), ending });

/** "all roll", with a title where several are running, and any real dice. */
function rollForAll(line: Line): Command {
  const { game, reader } = line;
  const open = openChallenges(game);
  const challenge =
    reader.name(strictly(challenges(open))) ?? open.at(-1) ?? refuse('No challenge is running.');
  const due = dueRollers(game, challenge, progressOf(game, challenge));
  const request =
    turnRoll(game, challenge, due) ?? refuse(`There is no roll for all to make in ${challenge.title}.`);
  return call('rolls.test', { ...request, ...readClauses(line, ['faces', 'visibility', 'label']) });
}

/** The open challenge with cards that someone is in. */
export function dealtFor({ game }: Line, ids: number[]): Challenge | undefined {
  const dealt = dealtChallenges(game);
  return dealt.findLast((one) => ids.some((id) => takesPart(game, one, id))) ?? dealt.at(-1);
}

function draw({ game, reader, secret }: Line): Command | null {
  if (!game.rules.facts.hasCards) return null;
  reader.word('a');
  const count = reader.number('number') ?? 1;
  reader.phrase(['card']);
  reader.word('in');
  return call('stage.draw', { count, secret: reader.word('secret', 'secretly') !== null || secret });
}

const TALLY = String.raw`(?<unit>tokens?|success(?:es)?|progress|failures?)`;
const TALLY_MOVES = [
  String.raw`(?<verb>add|give|remove|lose)? ?(?:(?:the )?party )?(?<by>[+-]? ?\d+|an?|one)? ?${TALLY}`,
  String.raw`${TALLY} ?(?<by>[+-] ?\d+)`,
].map((pattern) => new RegExp(`^${pattern}(?= |$)`, 'i'));

/** "+1 token", "add 2 successes" or "progress -1", with a title where several are running. */
export function adjustLine(line: Line): Command | null {
  const { reader } = line;
  const found = TALLY_MOVES.map((pattern) => pattern.exec(reader.rest)).findLast(Boolean);
  const { verb = '', by = '', unit = '' } = found?.groups ?? {};
  if (!found || !(verb || /^[+-]/.test(by)) || openChallenges(line.game).length === 0) return null;
  reader.at = reader.line.indexOf(reader.rest, reader.at) + found[0].length;
  const id = underWay(line, ['running']);
  reader.finish();
  const amount = /\d/.test(by) ? Number(by.replace(' ', '')) : 1;
  return call('challenges.adjust', {
    id,
    tally: /^fail/i.test(unit) ? 'failures' : 'progress',
    by: /remove|lose/i.test(verb) ? -Math.abs(amount) : amount,
  });
}

export const CHALLENGE_VERBS: Verbs = {
  start: startLine,
  'all roll': rollForAll,
  'roll all': rollForAll,
  'everyone rolls': (line) =>
    line.reader.done && openChallenges(line.game).length > 0 ? rollForAll(line) : null,
  // By itself it is the menu's.
  'roll for all': (line) => (line.reader.done ? null : rollForAll(line)),
  draw,
  pause: (line) => call('challenges.pause', underWay(line, ['running'])),
  resume: (line) => call('challenges.start', underWay(line, ['paused'])),
  win: end('won'),
  lose: end('lost'),
  abandon: end('abandoned'),
};
