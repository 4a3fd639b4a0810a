import type { Challenge, Ending } from '#shared/challenge';
import type { CallInput } from '#shared/contract/index';
import { refuse } from '#shared/refusal';
import { refuseAmbiguous } from '../rules/names.ts';
import { progressOf } from '../model/progress.ts';
import { readTn } from './clauses.ts';
import { call, type Command, type Line, type Verbs } from './command.ts';
import { challenges, traits } from './lookups.ts';

/** `start "Cross the river" swimming hard, might tn 11 to 15` or `… 5 before 3`. */
function adHoc(line: Line, title: string): Command {
  const { game, reader } = line;
  const draft: CallInput<'challenges.create'> = { title, start: true, secret: line.secret };
  const approaches: { trait: string; tn: number | null }[] = [];
  while (!reader.done) {
    if (reader.word('secret')) draft.secret = true;
    else if (reader.word('to'))
      draft.goal = reader.number('number') ?? refuse('“to” needs a number after it.');
    else if (reader.peek()?.kind === 'number') {
      draft.goal = reader.number('number') ?? undefined;
      draft.failureLimit =
        (reader.word('before') && reader.number('number')) ??
        refuse('Type a size like “5 before 3”, or “to 10”.');
    } else {
      const trait = reader.name(traits(game, null)) ?? refuse(`“${reader.nextText}” is not a trait.`);
      approaches.push({ trait, tn: readTn(line) });
    }
  }
  if (approaches.length === 0) refuse(`List what can be rolled in ${title}, each trait with its TN.`);
  return call('challenges.create', { ...draft, approaches });
}

function start(line: Line): Command {
  const { game, reader } = line;
  const all = game.campaign.challenges.all();
  const isOver = (challenge: Challenge): boolean => progressOf(game, challenge).tally.ending !== null;
  const quoted = reader.take('quoted');
  const known = quoted !== null && reader.done ? challenges(all).find(quoted) : [];
  if (quoted !== null && known.length === 0) return adHoc(line, quoted);
  const titles = [...new Set(known.map(({ title }) => title))];
  if (quoted && titles.length > 1) refuseAmbiguous(quoted, titles);

  // Each run of a reused challenge has the same title, and the latest stands for them all.
  const latest = all.filter((one) => !all.some(({ id, title }) => id > one.id && title === one.title));
  const waiting = latest.filter(
    (challenge) => challenge.status === 'prepared' || (challenge.status !== 'running' && !isOver(challenge)),
  );
  if (quoted === null && reader.done) {
    const [only, ...others] = waiting;
    if (only && others.length === 0) return call('challenges.start', only.id);
    refuse('Name a prepared challenge, or put a new title in quotes.');
  }
  const [take] = [waiting, latest].flatMap((choices) => reader.readings(challenges(choices)));
  const challenge = quoted === null ? take?.() : known.at(-1);
  return challenge
    ? call('challenges.start', challenge.id)
    : refuse(`No challenge is called “${reader.rest}”.`);
}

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

const end = (ending: Ending) => (line: Line) =>
  call('challenges.end', { id: underWay(line, ['running', 'paused']), ending });

export const CHALLENGE_VERBS: Verbs = {
  start,
  pause: (line) => call('challenges.pause', underWay(line, ['running'])),
  resume: (line) => call('challenges.start', underWay(line, ['paused'])),
  win: end('won'),
  lose: end('lost'),
  abandon: end('abandoned'),
};
