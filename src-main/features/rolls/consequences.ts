import type { DiceRecord, Effect, Entry, Harm, RollRecord, TestRecord } from '#shared/roll';
import { applyEffect, revertEffect } from '../characters/effects.ts';
import type { Game } from '../../model/game.ts';

/** What a damage roll would do to its target as it is now. */
export function harmOf({ campaign, rules }: Game, { damage, outcome }: DiceRecord): Harm | null {
  const target = damage?.target.id ? campaign.characters.get(damage.target.id) : undefined;
  if (!damage || !target) return null;
  const conditions = target.conditions.map(({ name }) => name);
  return rules.fights.harm(target.sheet, conditions, outcome.total, damage);
}

function purposeEffects({ campaign, rules }: Game, { purpose, sides: [side] }: TestRecord): Effect[] {
  const character = side?.actor.id ? campaign.characters.get(side.actor.id) : undefined;
  if (!purpose || !side || !character) return [];
  const { outcome } = side;
  const characterId = character.id;
  const successes = outcome.verdict === 'success' ? 1 + (outcome.boon?.count ?? 0) : 0;
  const recovered = character.conditions.filter(({ name }) => name === rules.fights.recovery?.condition);

  switch (purpose.kind) {
    case 'cast':
      return [{ characterId, power: rules.tests.castingCost(purpose.cost, outcome) }];
    case 'support':
      return purpose.target.id
        ? [{ characterId: purpose.target.id, support: rules.tests.support(outcome) }]
        : [];
    case 'recover':
      return successes > 0 ? [{ characterId, removed: recovered }] : [];
    case 'soak': {
      const soaked = Math.min(successes, purpose.wounds);
      return soaked > 0
        ? [{ characterId, injury: -soaked, removed: soaked === purpose.wounds ? recovered : [] }]
        : [];
    }
    default:
      return [];
  }
}

/** Changes the sheets as a roll demands. What it returns goes on the roll's entry, so that it can be taken back. */
export function bringAbout(game: Game, roll: RollRecord): { record: RollRecord; effects: Effect[] } {
  let record = roll;
  const effects: Effect[] = [];
  if (roll.kind === 'test') {
    for (const { actor, supportUsed } of roll.sides) {
      if (actor.id && supportUsed) effects.push({ characterId: actor.id, support: -supportUsed });
    }
    effects.push(...purposeEffects(game, roll));
  } else if (roll.damage?.applied && roll.damage.target.id) {
    const harm = harmOf(game, roll) ?? roll.damage.applied;
    const added = harm.added.map((name) => ({ name, rounds: null }));
    record = { ...roll, damage: { ...roll.damage, applied: harm } };
    effects.push({ characterId: roll.damage.target.id, injury: harm.injury, added });
  }
  for (const effect of effects) applyEffect(game, effect);
  return { record, effects };
}

export function takeBack(game: Game, { record, effects }: Entry<RollRecord>): void {
  const lead = record.kind === 'test' && record.purpose?.kind === 'support' ? record.purpose.target.id : null;
  // Support that the lead has used is not there to take back.
  const spent = lead !== null && game.campaign.characters.get(lead)?.support === 0;
  for (const effect of effects.toReversed()) {
    if (!spent || effect.characterId !== lead) revertEffect(game, effect);
  }
}
