import type { Challenge } from '#shared/challenge';
import type { Character } from '#shared/character';
import { refuse } from '#shared/refusal';
import type { SideRequest, TestRequest } from '#shared/requests';
import type { Actor, Check, Purpose, Visibility } from '#shared/roll';
import { unlessZero } from '../../rules/modifiers.ts';
import { AT_EASE, type Situation } from '../../rules/system.ts';
import { route } from '../../model/routing.ts';
import { actorOf, characterOf, groupActorOf, standIn } from '../../model/roster.ts';
import { holdsJoker } from '../fights/order.ts';
import type { Game } from '../../model/game.ts';
import { visibilityFor } from '../log/secrecy.ts';
import { planPurpose, type PurposePlan } from './purposes.ts';

export const GM_MODIFIER = 'GM';

export interface PlannedSide {
  actor: Actor;
  check: Check;
  supportUsed: number;
}

/** A test with everything settled but the dice. The preview and the roll both start from it. */
export interface Plan {
  request: TestRequest;
  sides: [PlannedSide, ...PlannedSide[]];
  tn: number | null;
  tnPrivate: boolean;
  challenge: Challenge | null;
  purpose: Purpose | null;
  visibility: Visibility;
}

export const conditionsOf = (character: Character | null): string[] =>
  character?.conditions.map(({ name }) => name) ?? [];

/** A character's check as the sheet, conditions and standing modifiers have it now. */
export function checkFor(
  game: Game,
  character: Character,
  { trait, without = [] }: { trait: string; without?: string[] },
  situation: Partial<Situation> = {},
): Check {
  const { tests } = game.rules;
  const check = tests.check(character.sheet, trait, {
    ...AT_EASE,
    conditions: conditionsOf(character),
    joker: holdsJoker(game, character.id),
    ...situation,
  });
  const standing = tests.standing(character.sheet, trait).filter(({ name }) => !without.includes(name));
  return { ...check, modifiers: [...check.modifiers, ...standing] };
}

export function planSide(game: Game, side: SideRequest, situation: Partial<Situation>): PlannedSide {
  const { facts, tests } = game.rules;
  const typed = (check: Check): Check => ({
    ...check,
    modifiers: [...check.modifiers, ...unlessZero(GM_MODIFIER, side.modifier)],
  });
  if ('name' in side.who) {
    const { name, rating } = side.who;
    const check = tests.standIn(rating, side.trait);
    if (!check) refuse(`${name} has no sheet, and so needs a rating like “${facts.ratingExample}”.`);
    return { actor: standIn(game, name), check: typed(check), supportUsed: 0 };
  }
  const character = characterOf(game, side.who.id);
  if (!side.trait) refuse(`${character.name} needs a trait to roll.`);
  const { support } = character;
  const check = checkFor(game, character, side, { support, ...situation });
  const actor = situation.group ? groupActorOf(character) : actorOf(character);
  return { actor, check: typed(check), supportUsed: support };
}

function planSides(game: Game, { form, sides }: TestRequest, purpose: PurposePlan | null): Plan['sides'] {
  if (form !== 'party' && sides.length !== (form === 'opposed' ? 2 : 1))
    refuse('That is the wrong number of sides.');
  const characters = sides.map(({ who }) => ('id' in who ? characterOf(game, who.id) : null));
  if (form === 'opposed' && characters[0] && characters[0] === characters[1]) {
    refuse(`${characters[0].name} cannot be on both sides.`);
  }
  const [first, ...others] = sides.map((side, index) => {
    const opponent = (index === 0 && (purpose?.opponent ?? (form === 'opposed' && characters[1]))) || null;
    const situation = { ...purpose?.situation, opponentConditions: conditionsOf(opponent) };
    return planSide(game, { ...side, trait: purpose?.trait ?? side.trait }, situation);
  });
  return first ? [first, ...others] : refuse('Nobody is there to roll.');
}

export function planTest(game: Game, request: TestRequest, given: PurposePlan | null = null): Plan {
  const { facts } = game.rules;
  const purpose = given ?? planPurpose(game, request);
  const sides = planSides(game, request, purpose);
  const ownTn = request.tn ?? purpose?.tn ?? null;
  const { challenge, tn } = route(game, {
    request,
    side: sides[0],
    tn: ownTn,
    plain: request.form === 'single' && !purpose,
  });

  if (challenge?.secret && request.visibility && request.visibility !== 'secret') {
    refuse(
      `${challenge.title} is a secret challenge, so every roll in it is secret. #none rolls outside it.`,
    );
  }
  const target = purpose && 'target' in purpose.record ? purpose.record.target : null;
  const named = [...sides.map(({ actor }) => actor), target];
  return {
    request,
    sides,
    tn: tn ?? (request.form === 'opposed' ? null : facts.defaultTn),
    tnPrivate: Boolean(purpose?.tnPrivate) || (challenge !== null && facts.challenge.secretApproaches),
    challenge,
    purpose: purpose?.record ?? null,
    visibility: challenge?.secret ? 'secret' : visibilityFor(request.visibility, named),
  };
}
