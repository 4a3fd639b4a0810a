import { seriesOf, type Entry, type RollRecord, type Visibility } from '#shared/roll';
import { rollName } from '#shared/words';
import type { Game } from '../../model/game.ts';
import { answering } from '../../model/in-step.ts';
import type { Plan } from '../../model/plan.ts';
import { throwTest } from '../../model/throwing.ts';
import { openingsOf } from '../../rules/attacks.ts';
import { leaveHold, seizeTurn } from '../fights/interrupts.ts';
import { append, placed } from '../log/append.ts';
import { exposing } from '../secrecy/visibility.ts';

/** The roll that a new one follows from, and the place of the opening that it takes there. */
interface Parent {
  entry: Entry<RollRecord>;
  place: number;
}

/** Enters a new roll. If it is not secret and names someone hidden, the GM has said so. */
export function enterRoll(game: Game, thrown: RollRecord, visibility: Visibility, parent?: Parent): void {
  const { record, exposed } =
    visibility === 'secret' ? { record: thrown, exposed: [] } : exposing(game, thrown);
  const links = parent && {
    parent: seriesOf(parent.entry),
    opening: openingsOf(game.rules, parent.entry.record)[parent.place] ?? null,
  };
  game.campaign.describe(`Roll ${rollName(record)}`);
  seizeTurn(game, append(game, record, { ...placed(game, visibility), exposed, ...links }));
}

export function rollTest(game: Game, plan: Plan, parent?: Parent): void {
  if (!parent) leaveHold(game, plan);
  const thrown = throwTest(game, plan);
  enterRoll(game, parent ? answering(game, thrown, parent.entry.record) : thrown, plan.visibility, parent);
}
