import type { DiceFigures, Scope, Statistics } from '#shared/contract/journal';
import type { DiceSet } from '#shared/systems/registry';
import { isRoll, seriesOf, sum, type Actor, type Attempt, type Entry, type RollRecord } from '#shared/roll';
import type { ReadonlyGame } from '../../model/game.ts';
import { fairChances, naturalOf, Throws } from './curve.ts';
import type { LongRead } from '../../model/long-read.ts';

/** With fewer throws nobody is called lucky or unlucky. */
const FEWEST_FOR_LUCK = 5;
const CHARTED_DICE = [4, 6, 8, 10, 12, 20];

/** The throws of the app's dice, of real ones, or of both. */
class Ledger {
  readonly #everyone = new Throws();
  readonly #rollers = new Map<number | string, { actor: Actor; throws: Throws }>();
  readonly #faces = new Map(CHARTED_DICE.map((sides) => [sides, Array<number>(sides).fill(0)]));

  addTest(actor: Actor, natural: number, chances: number[]): void {
    const key = actor.id ?? actor.name;
    const roller = this.#rollers.get(key) ?? { actor, throws: new Throws() };
    this.#rollers.set(key, roller);
    for (const throws of [this.#everyone, roller.throws]) throws.add(natural, chances);
  }

  addFaces({ dice }: Attempt): void {
    for (const { sides, faces } of dice) {
      const counts = this.#faces.get(sides);
      if (counts) for (const face of faces) counts[face - 1] = (counts[face - 1] ?? 0) + 1;
    }
  }

  figures({ campaign }: ReadonlyGame): DiceFigures {
    const nameOf = ({ id, name }: Actor): string => (id && campaign.characters.get(id)?.name) || name;
    const rollers = [...this.#rollers.values()]
      .map(({ actor, throws }) => ({ name: nameOf(actor), ...throws.curve() }))
      .sort((a, b) => b.throws - a.throws);
    const byLuck = rollers.filter(({ throws }) => throws >= FEWEST_FOR_LUCK).sort((a, b) => b.luck - a.luck);
    return {
      everyone: this.#everyone.curve(),
      rollers,
      luckiest: byLuck.find(({ luck }) => luck > 0) ?? null,
      unluckiest: byLuck.findLast(({ luck }) => luck < 0) ?? null,
      faces: [...this.#faces]
        .filter(([, counts]) => sum(counts) > 0)
        .map(([sides, counts]) => ({
          sides,
          bars: counts.map((seen, at) => ({ value: at + 1, seen, expected: sum(counts) / sides })),
        })),
    };
  }
}

/** Counts every throw once, rerolled ones too: leaving out those that were paid to go away would fake luck. */
export async function statistics(read: LongRead, session: Scope): Promise<Statistics> {
  const { game } = read;
  const all = new Ledger();
  const app = new Ledger();
  const real = new Ledger();
  const ledgersOf = (attempt: Attempt): Ledger[] => [all, attempt.real ? real : app];

  const knownChances = new Map<string, number[]>();
  const chancesOf = (diceSet: DiceSet): number[] => {
    const key = JSON.stringify(diceSet);
    const chances = knownChances.get(key) ?? fairChances(game.rules, diceSet);
    knownChances.set(key, chances);
    return chances;
  };

  const count = (record: RollRecord): void => {
    const attempts = record.kind === 'test' ? record.sides.flatMap((side) => side.attempts) : record.attempts;
    for (const attempt of attempts) for (const ledger of ledgersOf(attempt)) ledger.addFaces(attempt);
    for (const { actor, check, attempts } of record.kind === 'test' ? record.sides : []) {
      for (const attempt of attempts) {
        const natural = naturalOf(game.rules, check.diceSet, attempt);
        const chances = chancesOf(check.diceSet);
        for (const ledger of ledgersOf(attempt)) ledger.addTest(actor, natural, chances);
      }
    }
  };

  // Newest first, because the latest entry of a series holds all its attempts.
  const rerolled = new Set<number>();
  const chunks = read.chunks<Entry>((last, size) =>
    game.campaign.log.foundBefore({ session }, last?.id ?? null, size),
  );
  for await (const chunk of chunks) {
    for (const entry of chunk) {
      if (!isRoll(entry) || entry.struck || rerolled.has(seriesOf(entry))) continue;
      if (entry.rerollOf !== null) rerolled.add(entry.rerollOf);
      count(entry.record);
    }
  }
  return { all: all.figures(game), app: app.figures(game), real: real.figures(game) };
}
