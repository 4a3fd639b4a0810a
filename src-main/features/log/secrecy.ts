import { refuse } from '#shared/refusal';
import { isRoll, targetOf, type Actor, type Entry, type RollRecord, type Visibility } from '#shared/roll';
import { heldRolls, nextShowing } from '../../model/stage.ts';
import { personaOf } from '../../model/roster.ts';
import type { Game } from '../../model/game.ts';
import { attemptsOf, entryOf, rollersOf, rollName, rollOf } from '../../model/log.ts';

/** What the line said, or else secret if it names anyone hidden. */
export function visibilityFor(typed: Visibility | null, named: (Actor | null)[]): Visibility {
  return typed ?? (named.some((actor) => actor?.hidden) ? 'secret' : 'public');
}

/** A repeat, a reroll or damage is as secret as the roll before it, or more so if someone has been hidden since. */
export function inheritedVisibility(
  { campaign }: Game,
  { record, visibility }: Entry<RollRecord>,
): Visibility {
  const hiddenSince = [...rollersOf(record), targetOf(record)].some(
    (actor) => actor?.id && !actor.hidden && campaign.characters.get(actor.id)?.hidden,
  );
  return hiddenSince ? 'secret' : visibility;
}

/** A roll about to be shown must not give away someone who has taken an alias, or left the party's sight, since it was made. */
export function withCurrentAliases<R extends RollRecord>({ campaign }: Game, record: R): R {
  const copy = structuredClone(record);
  for (const actor of [...rollersOf(copy), targetOf(copy)]) {
    const character = actor?.id ? campaign.characters.get(actor.id) : undefined;
    if (actor && character?.alias) actor.shown = personaOf(character);
    if (actor && character?.hidden && copy.kind === 'test' && copy.form === 'party') actor.hidden = true;
  }
  return copy;
}

export function wasRevealed({ revisions }: Entry): boolean {
  return revisions.some(({ what }) => what === 'revealed');
}

export function reveal(game: Game, id: number | null, visibility: 'public' | 'veiled'): void {
  const { campaign } = game;
  const entry =
    id === null
      ? (campaign.log.latestSecretRoll() ?? refuse('There is no secret roll to reveal.'))
      : entryOf(game, id);
  const revealed = { at: game.now(), what: 'revealed' } as const;
  if (entry.record.kind === 'note') {
    campaign.describe('Share a note');
    return campaign.log.put({ ...entry, visibility: 'public', revisions: [...entry.revisions, revealed] });
  }

  const roll = rollOf(game, entry.id);
  const showsMore = (attempt: Entry): boolean =>
    attempt.visibility !== 'public' && attempt.visibility !== visibility;
  if (!showsMore(roll)) refuse('The players have seen that roll already.');
  campaign.describe(`Reveal ${rollName(roll.record)}${visibility === 'veiled' ? ', result only' : ''}`);
  for (const attempt of attemptsOf(game, roll).filter(showsMore)) {
    campaign.log.put({
      ...attempt,
      visibility,
      shown: nextShowing(game),
      record: withCurrentAliases(game, attempt.record),
      revisions: [...attempt.revisions, revealed],
    });
  }
}

/** A held roll has not been seen yet, so it must follow an alias or a hiding that came after it. */
export function guardHeldRolls(game: Game): void {
  for (const entry of heldRolls(game)) {
    game.campaign.log.put({ ...entry, record: withCurrentAliases(game, entry.record) });
    if (inheritedVisibility(game, entry) === 'secret') makeSecret(game, attemptsOf(game, entry));
  }
}

export function makeSecret(game: Game, entries: Entry[]): void {
  for (const entry of entries.filter(({ visibility }) => visibility !== 'secret')) {
    const revisions: Entry['revisions'] = [...entry.revisions, { at: game.now(), what: 'concealed' }];
    game.campaign.log.put({ ...entry, visibility: 'secret', shown: null, revisions });
  }
}

/** Takes back a reveal, which leaves any attempt that was made in the open. Or makes a whole roll, or a note, secret. */
export function conceal(game: Game, id: number | null): void {
  const { campaign } = game;
  const latestShown = (): Entry | undefined => campaign.log.shownBetween(0, campaign.stage.lastShown, 1)[0];
  const entry =
    id === null ? (latestShown() ?? refuse('The players have seen no roll yet.')) : entryOf(game, id);
  campaign.describe(isRoll(entry) ? `Make ${rollName(entry.record)} secret` : 'Make a note private');
  const seen = attemptsOf(game, entry).filter(({ visibility }) => visibility !== 'secret');
  const latest = seen.at(-1);
  makeSecret(game, latest && wasRevealed(latest) ? seen.filter(wasRevealed) : seen);
}
