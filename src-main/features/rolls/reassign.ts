import type { Amendment } from '#shared/contract/rolls';
import { refuse } from '#shared/refusal';
import type { SideRequest, TestRequest } from '#shared/requests';
import { type Side, type TestRecord } from '#shared/roll';
import { characterOf } from '../../model/roster.ts';
import type { Game } from '../../model/game.ts';
import { conditionsOf, GM_MODIFIER, planSide } from './plan.ts';
import { planPurpose, type PurposePlan } from './purposes.ts';

export const NO_TARGET = 'Only an attack, its damage or Support has a target.';

/** The request as another character would have made it. One who lacks the weapon attacks with their first. */
function requestOf(
  game: Game,
  { request, purpose }: TestRecord,
  index: number,
  asked: SideRequest,
): TestRequest {
  if (purpose?.kind === 'soak' || purpose?.kind === 'recover')
    refuse('That roll belongs to whoever was hurt. Strike it and roll again.');
  const sides = request.sides.with(index, asked);
  if (request.purpose?.kind !== 'attack' || !('id' in asked.who)) return { ...request, sides };
  const weapons = game.rules.sheets.weapons(characterOf(game, asked.who.id).sheet).map(({ name }) => name);
  if (weapons.includes(request.purpose.weapon)) return { ...request, sides };
  return { ...request, sides, purpose: { ...request.purpose, weapon: weapons[0] ?? '', rateOfFire: null } };
}

function aimed(request: TestRequest, target: number | undefined): TestRequest {
  if (target === undefined) return request;
  if (!request.purpose || !('target' in request.purpose)) refuse(NO_TARGET);
  return { ...request, purpose: { ...request.purpose, target } };
}

/** The side as another character, or with another trait, would have rolled it. */
function recast(
  game: Game,
  purpose: PurposePlan | null,
  side: Side,
  asked: SideRequest,
  retyped: boolean,
): Side {
  const { tests } = game.rules;
  const samePerson = 'id' in asked.who ? asked.who.id === side.actor.id : side.actor.id === null;
  const supportUsed = samePerson ? side.supportUsed : 0;
  const typed = side.check.modifiers.find(({ name }) => name === GM_MODIFIER)?.value ?? 0;
  const { actor, check } = planSide(
    game,
    { ...asked, trait: purpose?.trait ?? asked.trait, modifier: typed },
    {
      ...purpose?.situation,
      opponentConditions: conditionsOf(purpose?.opponent ?? null),
      support: supportUsed,
    },
  );

  const sameDice = JSON.stringify(tests.dice(check.pool)) === JSON.stringify(tests.dice(side.check.pool));
  if (!sameDice && !retyped) {
    refuse(
      `${actor.name} would roll ${tests.notation(check)}, so these dice cannot be kept. Add the faces after “=”.`,
    );
  }
  return {
    ...side,
    actor: samePerson ? side.actor : actor,
    check,
    supportUsed,
    attempts: sameDice ? side.attempts : [],
  };
}

/** The test with another character, trait or target on one side, and the dice as they fell. */
export function recastSide(
  game: Game,
  record: TestRecord,
  index: number,
  { who, trait, target, faces }: Amendment,
): TestRecord {
  const [side, before] = [record.sides[index], record.request.sides[index]];
  if (!side || !before) refuse('The roll has no such side.');
  if (who === undefined && trait === undefined && target === undefined) return record;

  const asked = {
    ...before,
    who: who === undefined ? before.who : { id: who },
    trait: trait ?? side.check.trait,
  };
  const request = aimed(requestOf(game, record, index, asked), target);
  const purpose = planPurpose(game, request);
  if (trait !== undefined && purpose?.trait) refuse('The weapon or the spell settles which trait is rolled.');
  return {
    ...record,
    request,
    sides: record.sides.with(index, recast(game, purpose, side, asked, faces !== '')),
    purpose: purpose?.record ?? null,
    tn: request.tn ?? purpose?.tn ?? record.tn,
    tnPrivate: record.tnPrivate || Boolean(purpose?.tnPrivate),
  };
}
