import { refuse } from '#shared/refusal';
import { isRoll, seriesOf, type Entry, type RollRecord } from '#shared/roll';
import { namesWords, rollName } from '#shared/words';
import type { Game } from '../../model/game.ts';
import { judgeTest } from '../../model/judging.ts';
import { attemptsOf, entryOf, rollOf, wasRevealed } from '../../model/log.ts';
import { isHidden, leavesOutHidden, namedIn, wouldExpose } from '../../model/secrecy.ts';
import { placed, withRevision } from '../log/append.ts';

function hiddenIn(game: Game, record: RollRecord): number[] {
  return namedIn(record)
    .filter((actor) => isHidden(game, actor))
    .map(({ id }) => id);
}

/** A roll that the GM has chosen to show. */
export function exposing(game: Game, record: RollRecord): Pick<Entry<RollRecord>, 'record' | 'exposed'> {
  if (record.kind !== 'test' || !leavesOutHidden(game, record))
    return { record, exposed: hiddenIn(game, record) };
  const sides = record.sides.map((side) => ({ ...side, unseen: isHidden(game, side.actor) }));
  const thinned = judgeTest(game, { ...record, sides });
  return { record: thinned, exposed: hiddenIn(game, thinned) };
}

export function reveal(game: Game, id: number | null, visibility: 'public' | 'veiled'): void {
  const { campaign } = game;
  const entry =
    id === null
      ? (campaign.log.lastWithheld(campaign.session?.afterWithheld ?? 0) ??
        refuse('There is no secret roll to reveal in this session.'))
      : entryOf(game, id);
  if (entry.record.kind === 'note') {
    campaign.describe('Share a note');
    return campaign.log.put({ ...withRevision(game, entry, { what: 'revealed' }), visibility: 'public' });
  }

  const roll = rollOf(game, entry.id);
  const showsMore = (attempt: Entry): boolean =>
    attempt.visibility !== 'public' && attempt.visibility !== visibility;
  if (!showsMore(roll)) refuse('The players have seen that roll already.');
  campaign.describe(`Reveal ${rollName(roll.record)}${visibility === 'veiled' ? ', result only' : ''}`);
  const exposed = wouldExpose(game, roll.record).map(({ name }) => name);
  if (exposed.length > 0)
    campaign.report.remark = `That roll shows the players ${namesWords(exposed)}, though hidden.`;
  for (const attempt of attemptsOf(game, roll).filter(showsMore)) {
    const { record, firstShown } = attempt;
    campaign.log.put({
      ...withRevision(game, attempt, { what: 'revealed' }),
      ...placed(game, visibility, firstShown),
      // Whoever is in a roll whose result has been seen stays in it.
      ...(firstShown === null ? exposing(game, record) : { exposed: hiddenIn(game, record) }),
    });
  }
}

/** Secrecy flows down to whatever follows from a roll, struck or not. The roll goes last, so that "reveal" takes it first. */
export function makeSecret(game: Game, attempts: Entry[]): void {
  const { log } = game.campaign;
  const seen = attempts.filter(({ visibility }) => visibility !== 'secret');
  for (const series of new Set(seen.map(seriesOf))) makeSecret(game, log.children(series));
  for (const attempt of seen) {
    const hidden = isRoll(attempt) ? placed(game, 'secret') : { visibility: 'secret' as const };
    log.put({ ...withRevision(game, attempt, { what: 'concealed' }), ...hidden, exposed: [] });
  }
}

/** Takes back a reveal, which leaves any attempt that was made in the open. Or makes a whole roll, or a note, secret. */
export function conceal(game: Game, id: number | null): void {
  const { campaign } = game;
  const latestShown = (): Entry | undefined => campaign.log.shownBetween(0, campaign.stage.lastShown, 1)[0];
  const entry =
    id === null ? (latestShown() ?? refuse('The players have seen no roll yet.')) : entryOf(game, id);
  campaign.describe(isRoll(entry) ? `Make ${rollName(entry.record)} secret` : 'Make a note private');
  const seen = campaign.log
    .series(seriesOf(entry))
    .filter(({ visibility, struck }) => visibility !== 'secret' && struck !== 'undone');
  const latest = seen.at(-1) ?? refuse('That is secret already.');
  makeSecret(game, wasRevealed(latest) ? seen.filter(wasRevealed) : seen);
}
