import type { Reroll } from '#shared/contract/rolls';
import { refuse } from '#shared/refusal';
import { seriesOf, type Actor, type DiceRecord, type RollRecord, type TestRecord } from '#shared/roll';
import { listed } from '#shared/words';
import { spendBenny } from '../characters/bennies.ts';
import type { Game } from '../../model/game.ts';
import { append } from '../log/append.ts';
import { rollersOf, rollName, rollOf } from '../../model/log.ts';
import { inheritedVisibility, withCurrentAliases } from '../log/secrecy.ts';
import { bringAbout } from './consequences.ts';
import { attemptAt, judgeDiceRecord } from './dice.ts';
import { replaceResult, revise } from './revise.ts';
import { attemptOf, judgeTest, typedThrows } from './test.ts';

function pay(game: Game, actor: Actor | null, bar: string | null): void {
  if (bar) refuse(bar);
  spendBenny(game, (actor?.id ? game.campaign.characters.get(actor.id) : null) ?? null);
}

function rerollTest(game: Game, record: TestRecord, { side: asked, free, faces }: Reroll): TestRecord {
  const { tests, facts } = game.rules;
  const names = rollersOf(record).map(({ name }) => name);
  if (asked === null && record.form === 'party') refuse(`Say who rerolls: ${listed(names, 'or')}.`);
  const index = asked ?? 0;
  const side = record.sides[index] ?? refuse('The roll has no such side.');
  if (!free) pay(game, side.actor, tests.bennyBar(side.outcome, game.campaign.settings));
  if (tests.isFinal(side.outcome)) refuse(`In ${facts.title} that roll cannot be rerolled.`);

  const attempt = attemptOf(game, side.check, typedThrows(game, faces, [side])[0]);
  const sides = record.sides.with(index, { ...side, attempts: [...side.attempts, attempt] });
  return judgeTest(game, { ...record, sides });
}

function rerollDice(game: Game, record: DiceRecord, { free, faces }: Reroll): DiceRecord {
  const bar = record.damage
    ? game.rules.tests.bennyBar('damage', game.campaign.settings)
    : 'A Benny rerolls a test, and the latest roll was free dice.';
  if (!free) pay(game, record.actor, bar);
  return judgeDiceRecord(game, {
    ...record,
    attempts: [...record.attempts, attemptAt(game, record.notation, faces)],
  });
}

/** A reroll is a new entry that holds every attempt so far, and counts in place of the one before. */
export function reroll(game: Game, request: Reroll): void {
  const entry = rollOf(game, request.entry);
  const before = withCurrentAliases(game, entry.record);
  const rerolled =
    before.kind === 'test' ? rerollTest(game, before, request) : rerollDice(game, before, request);
  const visibility = request.secret ? 'secret' : inheritedVisibility(game, entry);
  replaceResult(game, entry, () => {
    game.campaign.log.put({ ...entry, effects: [] });
    const { record, effects } = bringAbout(game, rerolled);
    append(game, record, visibility, { effects, rerollOf: seriesOf(entry), parent: entry.parent });
  });
  const who =
    before.kind === 'test' && before.sides.length > 1 ? rollersOf(before)[request.side ?? 0]?.name : null;
  const payment = request.free ? 'Free reroll of' : 'Spend a Benny to reroll';
  game.campaign.describe(`${payment} ${who ? `${who}’s dice` : rollName(before)}`);
}

/** The side whose 1 the GM may test for snake eyes, or −1. */
export function confirmableSide({ rules }: Game, record: RollRecord): number {
  if (record.kind !== 'test') return -1;
  return record.sides.findIndex(({ check, attempts, standing }) => {
    const attempt = attempts[standing];
    return attempt && rules.tests.confirmable(check, attempt);
  });
}

export function confirmSnakeEyes(game: Game, id: number | null, faces: string): void {
  const entry = rollOf(game, id);
  const { record } = entry;
  const index = confirmableSide(game, record);
  const side = record.kind === 'test' ? record.sides[index] : undefined;
  if (record.kind !== 'test' || !side) refuse('That roll has no Extra’s 1 to confirm.');

  const { dice, called } = attemptAt(game, 'd6', faces);
  const confirmation = called?.sum ?? dice[0]?.faces[0];
  const attempts = side.attempts.map((attempt, at) =>
    at === side.standing ? { ...attempt, confirmation } : attempt,
  );
  game.campaign.describe(`Roll a d6 to confirm ${side.actor.name}’s 1`);
  revise(game, entry, judgeTest(game, { ...record, sides: record.sides.with(index, { ...side, attempts }) }));
}
