import { toEach } from '#shared/operation';
import { refuse } from '#shared/refusal';
import type { AgeSheet } from '#shared/systems/age/sheet';
import { plusOrNothing } from '#shared/words';
import { afflicted, DEAD, hasCondition, kill, recover, without } from '../../rules/conditions.ts';
import { targetNames, type Action, type Move } from '../../rules/mechanics.ts';
import { NIGHT, restMove, sleepMove } from '../../rules/stances.ts';
import type { Bearer } from '../../rules/system.ts';
import { DYING } from './conditions.ts';
import type { AgeEdition } from './editions.ts';
import { abilityOf } from './figures.ts';
import { askForDragonDie, dragonOf } from './judge.ts';
import { MANA } from './spells.ts';

// Falling, first aid and rest.

/** Keeps Dying true to Health. Whoever is told to be Dying falls, and a number of rounds typed with it is their count. */
export function afterHarm(
  edition: AgeEdition,
  before: Bearer<AgeSheet>,
  after: Bearer<AgeSheet>,
): Bearer<AgeSheet> {
  const { sheet, kind } = after;
  if (hasCondition(after, DEAD)) return without(after, DYING);
  const dying = after.conditions.find(({ name }) => name === DYING);
  if (dying?.turns !== undefined) return sheet.health > 0 ? without(after, DYING) : after;
  const falls = kind === 'pc' && sheet.health === 0 && before.sheet.health > 0;
  // A campaign from 0.1.0 can hold Dying as a mere reminder, with no count.
  const wasReminder = before.conditions.some(({ name, turns }) => name === DYING && turns === undefined);
  if ((!dying || wasReminder) && !falls) return after;
  const turns = dying?.rounds ?? Math.max(1, edition.dyingRounds + abilityOf(sheet, 'Constitution'));
  const fallen = { ...after, sheet: { ...sheet, health: 0 } };
  return afflicted(edition.conditions, fallen, { name: DYING, rounds: null, turns });
}

/** Death is offered when the count has run out, and never comes by itself. */
export const SUCCUMB: Move<AgeSheet> = {
  kind: 'succumb',
  words: [],
  ends: DYING,
  whileOut: true,
  offers: ({ name, conditions }) =>
    conditions.some(({ turns }) => turns === 0) ? [{ label: `${name} dies` }] : [],
  changes: ({ id }) => [recover(id, DYING), ...kill(id)],
};

const HEAL_TN = 11;

export function healAction(edition: AgeEdition): Action<AgeSheet> {
  const { healingAbility, dragonDie } = edition;
  const amountFor = (dragon: number, ability: number): number => Math.max(1, dragon + ability);
  return {
    facts: {
      kind: 'heal',
      words: ['heal', 'treat', 'bandage', 'first aid'],
      title: 'Heal',
      needs: ['target'],
      personal: false,
    },
    help: [
      'Wounds and conditions',
      `First aid, for the ${dragonDie} + ${healingAbility}`,
      'hurt {friend} 5',
      '{hero} heals {friend}',
    ],
    helps: () => true,
    plan({ actor, targets: [patient = actor] }) {
      const { health, maxHealth } = patient.sheet;
      if (hasCondition(patient, DEAD)) refuse(`${patient.name} is ${DEAD}.`);
      if (health === maxHealth) refuse(`${patient.name} is not hurt.`);
      const ability = abilityOf(actor.sheet, healingAbility);
      const ends = new Set([1, 6].map((dragon) => Math.min(maxHealth, health + amountFor(dragon, ability))));
      return {
        trait: `${healingAbility} (Healing)`,
        tn: HEAL_TN,
        figures: { ability },
        details: [
          `heals the ${dragonDie}${plusOrNothing(ability)}: Health ${health} → ${[...ends].join(' to ')}`,
        ],
      };
    },
    words: (purpose) => `treats ${targetNames(purpose)}`,
    changes({ targets, purpose, outcome }) {
      if (outcome.verdict !== 'success') return [];
      const dragon = dragonOf(outcome) ?? askForDragonDie(dragonDie, outcome.total);
      return toEach(targets, {
        kind: 'injure',
        amount: -amountFor(dragon, purpose.figures.ability ?? 0),
        lenient: true,
      });
    },
  };
}

const BREATHER = 'A breather';

/** A night also restores all mana, and serves at 0 Health. */
export function rested(bearer: Bearer<AgeSheet>, name: string): AgeSheet {
  const { sheet } = bearer;
  const isNight = name === NIGHT;
  if (hasCondition(bearer, DEAD) || (sheet.health === 0 && !isNight)) return sheet;
  const regained = Math.max(0, (isNight ? 10 : 5) + abilityOf(sheet, 'Constitution') + sheet.level);
  return {
    ...sheet,
    health: Math.min(sheet.maxHealth, sheet.health + regained),
    mana: isNight ? sheet.maxMana : sheet.mana,
  };
}

export const REST_MOVES = [
  restMove(
    'breather',
    BREATHER,
    ['breather', 'take a breather', 'take breather', 'short rest', 'take a short rest'],
    ['Rewards and rest', 'A breather: 5 + Constitution + level', 'breather'],
  ),
  sleepMove(['Rewards and rest', 'A night’s rest: Health and all mana', 'party sleeps']),
];

export function meditation({ spellpowerAbility }: AgeEdition): Move<AgeSheet> {
  const lacksMana = ({ sheet }: Bearer<AgeSheet>): boolean => sheet.mana < sheet.maxMana && sheet.health > 0;
  return {
    kind: 'meditate',
    words: ['meditate'],
    help: [
      'Rewards and rest',
      `Mana by the hour: 1d6 + ${spellpowerAbility}`,
      '{caster} -5 mana',
      '{caster} rests 2 hours',
    ],
    byTheHour: true,
    dice(bearer, hours) {
      const notation = `${hours}d6${plusOrNothing(hours * abilityOf(bearer.sheet, spellpowerAbility))}`;
      return lacksMana(bearer) ? { notation, label: 'Mana', restores: MANA.field } : null;
    },
    offers: (bearer) => (lacksMana(bearer) ? [{ label: 'Meditate an hour' }] : []),
    changes: () => [],
  };
}
