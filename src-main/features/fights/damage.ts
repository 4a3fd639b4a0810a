import type { DamageRequest, SoakRequest } from '#shared/contract/fights';
import { refuse } from '#shared/refusal';
import { testRequestSchema } from '#shared/requests';
import {
  isHarmful,
  isTest,
  seriesOf,
  type ArmorUse,
  type Damage,
  type DiceRecord,
  type Entry,
  type RollRecord,
  type Shot,
} from '#shared/roll';
import { counted, plusOrNothing } from '#shared/words';
import { tidyNotation } from '../../rules/dice/notation.ts';
import { spendBenny } from '../characters/bennies.ts';
import { actorOf, characterOf } from '../../model/roster.ts';
import type { Game } from '../../model/game.ts';
import { append } from '../log/append.ts';
import { entryOf, followersOf, recentRolls, rollOf } from '../../model/log.ts';
import { inheritedVisibility } from '../log/secrecy.ts';
import { harmOf } from '../rolls/consequences.ts';
import { attemptAt, judgeDiceRecord } from '../rolls/dice.ts';
import { planTest } from '../rolls/plan.ts';
import { hitsOf, revise } from '../rolls/revise.ts';
import { rollTest } from '../rolls/test.ts';
import { holdsJoker } from './order.ts';

type DamageEntry = Entry<DiceRecord & { damage: Damage }>;

export const isAttack = (entry: Entry): boolean => isTest(entry) && entry.record.purpose?.kind === 'attack';
export const isDamage = (entry: Entry): entry is DamageEntry =>
  entry.record.kind === 'dice' && entry.record.damage !== null;

/** An attack's hits whose damage has not been rolled. */
export function hitsLeft(game: Game, entry: Entry<RollRecord>): Shot[] {
  return isAttack(entry) ? hitsOf(entry.record).slice(followersOf(game, entry).length) : [];
}

/** Of the latest damage and the others from the same attack, those that have not been applied. */
export function waitingDamage(game: Game): DamageEntry[] {
  const parent = recentRolls(game).find(isDamage)?.parent;
  const all = parent ? followersOf(game, entryOf(game, parent)).filter(isDamage) : [];
  return all.filter(({ record }) => !record.damage.applied);
}

export function rollDamage(game: Game, request: DamageRequest): void {
  const attack = request.entry === null ? recentRolls(game).find(isAttack) : rollOf(game, request.entry);
  const purpose = attack && isTest(attack) ? attack.record.purpose : null;
  if (!attack || !isTest(attack) || purpose?.kind !== 'attack') {
    refuse('Damage follows an attack. “hurt” works without one.');
  }
  const attacker = characterOf(game, attack.record.sides[0]?.actor.id ?? null);
  const [hit] = hitsLeft(game, attack);
  if (!hit)
    refuse(
      followersOf(game, attack).length > 0
        ? 'That attack’s damage has been rolled.'
        : `${attacker.name}’s attack missed.`,
    );

  const target = characterOf(game, request.target ?? purpose.target.id);
  const { ap, ...dice } = game.rules.fights.damage(attacker.sheet, purpose.weapon, {
    raise: hit.boon?.kind === 'raises',
    joker: holdsJoker(game, attacker.id),
    extra: request.extra,
  });
  const notation = tidyNotation(dice.notation + plusOrNothing(request.modifier));
  const record = judgeDiceRecord(game, {
    kind: 'dice',
    actor: actorOf(attacker),
    notation,
    tn: null,
    label: '',
    attempts: [attemptAt(game, notation, request.faces)],
    damage: { weapon: purpose.weapon, target: actorOf(target), ap, armor: request.armor, applied: null },
  });
  const atSomeoneHidden = target.hidden && target.id !== purpose.target.id;
  const visibility = request.visibility ?? (atSomeoneHidden ? 'secret' : inheritedVisibility(game, attack));
  game.campaign.describe(`Roll ${attacker.name}’s damage, ${notation}, at ${target.name}`);
  append(game, record, visibility, { parent: seriesOf(attack) });
}

function damageOf(game: Game, id: number | null): DamageEntry {
  const entry = id === null ? recentRolls(game).find(isDamage) : rollOf(game, id);
  return entry && isDamage(entry) ? entry : refuse('No damage has been rolled.');
}

export function setArmor(game: Game, id: number | null, armor: ArmorUse): void {
  const entry = damageOf(game, id);
  game.campaign.describe(`Count ${{ full: 'all', half: 'half', none: 'none' }[armor]} of the armor`);
  revise(game, entry, { ...entry.record, damage: { ...entry.record.damage, armor } });
}

export function doesHarm(game: Game, { record }: DamageEntry): boolean {
  return isHarmful(harmOf(game, record));
}

/** The latest attack's, and once all of that has been applied, an earlier one's. */
function nextToApply(game: Game): DamageEntry | undefined {
  const latest = waitingDamage(game);
  const waiting =
    latest.length > 0
      ? latest
      : recentRolls(game)
          .map(({ id }) => rollOf(game, id))
          .filter(isDamage);
  return waiting.find((entry) => !entry.record.damage.applied && doesHarm(game, entry));
}

export function applyDamage(game: Game, id: number | null): void {
  const entry = (id === null ? nextToApply(game) : undefined) ?? damageOf(game, id);
  const { damage } = entry.record;
  if (damage.applied) refuse('That damage has been applied.');
  const applied = harmOf(game, entry.record) ?? refuse(`${damage.target.name} has left the campaign.`);
  game.campaign.describe(`Apply to ${damage.target.name}: ${applied.working} · ${applied.result}`);
  revise(game, entry, { ...entry.record, damage: { ...damage, applied } });
}

function woundsOf(game: Game, { record }: DamageEntry): number {
  return (record.damage.applied ?? harmOf(game, record))?.injury ?? 0;
}

export function canSoak(game: Game, entry: Entry): boolean {
  return (
    game.rules.fights.recovery !== null &&
    isDamage(entry) &&
    woundsOf(game, entry) > 0 &&
    followersOf(game, entry).length === 0
  );
}

/** Applies the damage if that is still to do, and then rolls to take its wounds back. */
export function soak(game: Game, { entry: id, modifier, visibility, faces }: SoakRequest): void {
  const { facts, fights } = game.rules;
  const { soakTrait } = fights.recovery ?? refuse(`${facts.title} has no Soak rolls.`);
  const entry = damageOf(game, id);
  const wounds = woundsOf(game, entry);
  if (wounds === 0) refuse('That damage does no wound, so there is nothing to soak.');
  if (!canSoak(game, entry)) refuse('That damage has had its Soak roll. “benny” rerolls it.');

  const { applied, target } = entry.record.damage;
  if (!applied) applyDamage(game, entry.id);
  const character = characterOf(game, target.id);
  spendBenny(game, character);
  const inherited = inheritedVisibility(game, entry);
  const request = testRequestSchema.parse({
    sides: [{ who: { id: character.id }, modifier }],
    visibility: visibility ?? (inherited === 'public' ? null : inherited),
    faces,
  });
  const purpose = {
    record: { kind: 'soak', wounds } as const,
    trait: soakTrait,
    situation: { incoming: wounds },
  };
  rollTest(game, planTest(game, request, purpose), seriesOf(entry));
  game.campaign.describe(`${character.name} spends a Benny to soak ${counted(wounds, 'wound')}`);
}
