import type { NewCounter } from '#shared/contract/scenes';
import type { Edit } from '#shared/fields';
import { LIMITS } from '#shared/limits';
import { refuse } from '#shared/refusal';
import { counterSchema, type CounterData } from '#shared/scene';
import type { Game } from '../../model/game.ts';
import { counterOf, countersAtHand, ofScene, sceneOf } from '../../model/scenes.ts';
import { clamp } from '../../rules/amounts.ts';
import { edited } from '../../rules/edit.ts';
import { refuseBlankName, sameName } from '../../rules/names.ts';

/** The command line finds a counter by its name, so no two on the Table may share one. */
function refuseUnfit(game: Game, { name, scene, value, size }: CounterData, id: number | null): void {
  const here = countersAtHand(game);
  const beside = [
    ...(scene === null || here.some((one) => one.id === id) ? here : []),
    ...(scene === null ? [] : ofScene(game.campaign.counters.all(), scene)),
  ];
  if (value > (size ?? Infinity)) refuse(`${name} cannot stand at ${value} of ${size}.`);
  refuseBlankName(name);
  if (beside.some((other) => other.id !== id && sameName(other.name, name)))
    refuse(`There is already a counter called ${name}.`);
}

export function createCounter(game: Game, counter: NewCounter): void {
  const { name, size, secret, scene } = counter;
  if (scene !== null) sceneOf(game, scene);
  refuseUnfit(game, counter, null);
  game.campaign.describe(`Count ${name}${size ? ` to ${size}` : ''}, ${secret ? 'in secret' : 'on the TV'}`);
  game.campaign.counters.insert(counter);
}

export function editCounter(game: Game, id: number, edit: Edit): void {
  const before = counterOf(game, id);
  const after = counterSchema.parse(edited(before, edit, ['scene', 'carried']));
  refuseUnfit(game, after, id);

  const secrecy = after.secret ? `Take ${before.name} off the TV` : `Put ${before.name} on the TV`;
  game.campaign.describe(edit.path[0] === 'secret' ? secrecy : `Edit ${before.name}`);
  const isMoved =
    after.value !== before.value && after.value > 0 && countersAtHand(game).some((one) => one.id === id);
  game.campaign.counters.put({ ...after, id, ...(isMoved && { ticked: true }) });
}

export function tick(game: Game, id: number, by: number): void {
  const counter = counterOf(game, id);
  const { name, size } = counter;
  // One that has not begun, and is ticked down, counts down from its size.
  const from = by < 0 && counter.value === 0 && size && !counter.ticked ? size : counter.value;
  const value = clamp(from + by, 0, size ?? LIMITS.counter);
  const isLeftBehind = game.campaign.scenes.get(counter.scene ?? 0)?.status === 'played';
  if (by === 0) refuse('That is none at all.');
  if (value === from) refuse(by > 0 ? `${name} is full.` : `${name} is at 0.`);
  game.campaign.describe(`${name}: ${from} → ${value}${size ? ` of ${size}` : ''}`);
  if (value === size) game.campaign.report.remark = `${name} is full.`;
  game.campaign.counters.put({ ...counter, value, ticked: true, ...(isLeftBehind && { carried: true }) });
}

/** Of the scenes' counters, those that are under way on the Table stay on it for the next scene. */
export function carryCounters(game: Game): void {
  const { counters } = game.campaign;
  const here = countersAtHand(game).map(({ id }) => id);
  for (const counter of counters.all().filter(({ scene }) => scene !== null)) {
    const { id, name, value, size, ticked = false, carried = false } = counter;
    const hasTwin = counters.all().some((other) => other.scene === null && sameName(other.name, name));
    const stays = here.includes(id) && ticked && value > 0 && value !== size && !hasTwin;
    if (stays !== carried) counters.put({ ...counter, carried: stays });
  }
}
