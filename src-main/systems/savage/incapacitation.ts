import { isDeepStrictEqual } from 'node:util';
import type { AimedChange } from '#shared/operation';
import { dotted } from '#shared/paper';
import { refuse } from '#shared/refusal';
import { rollersOf, type Outcome, type Purpose } from '#shared/roll';
import type { SavageSheet } from '#shared/systems/savage/sheet';
import {
  afflict,
  afflicted,
  DEAD,
  hasCondition,
  keeping,
  kill,
  recover,
  without,
} from '../../rules/conditions.ts';
import {
  latestOf,
  settling,
  takenAs,
  type Action,
  type ActionRecord,
  type Done,
  type FollowUp,
  type Roll,
} from '../../rules/mechanics.ts';
import type { Bearer } from '../../rules/system.ts';
import { BLEEDING_OUT, IN_PERIL, UNTIL_HEALED } from './conditions.ts';
import type { SavageEdition } from './editions.ts';
import { vitalsOf } from './figures.ts';
import { successesOf } from './judge.ts';
import { figureSources } from './sources.ts';
import { INJURY_PLACES } from './tables.ts';
import { has } from './vocabulary.ts';

// What becomes of a Wild Card who takes one wound too many.

export function afterHarm(
  edition: SavageEdition,
  before: Bearer<SavageSheet>,
  after: Bearer<SavageSheet>,
): Bearer<SavageSheet> {
  if (before.sheet === after.sheet && isDeepStrictEqual(before.conditions, after.conditions)) return after;
  const [wasDown, isDown] = [before, after].map((one) => vitalsOf(edition, one).down);
  const isMended = after.sheet.wounds === 0 && before.sheet.wounds > 0;
  const bearer = isMended ? keeping(after, ({ name }) => !name.endsWith(`(${UNTIL_HEALED})`)) : after;
  if (hasCondition(bearer, DEAD) || (wasDown && !isDown)) return without(bearer, IN_PERIL, BLEEDING_OUT);
  const falls = isDown && !wasDown && bearer.sheet.wildCard;
  return falls ? afflicted(edition.conditions, bearer, { name: IN_PERIL, rounds: null }) : bearer;
}

function placeOf({ figures: { place } }: Purpose): string | undefined {
  return INJURY_PLACES.find(([highest]) => place !== undefined && place <= highest)?.[1];
}

const SURVIVE = 'survive';
const STABILIZE = 'stabilize';

function isFatal({ deadlyTotal }: SavageEdition, kind: string, { verdict, total }: Outcome): boolean {
  return kind === SURVIVE ? verdict === 'snake-eyes' || total <= deadlyTotal : verdict !== 'success';
}

/** The death that the GM has accepted, for as long as the roll still means it. */
function death(edition: SavageEdition, { actor, purpose, outcome }: Done): AimedChange[] {
  return purpose.figures.dies && isFatal(edition, purpose.kind, outcome) ? kill(actor) : [];
}

export function survivalAction(edition: SavageEdition): Action<SavageSheet> {
  return {
    facts: { kind: SURVIVE, words: [SURVIVE], title: 'Vigor', needs: [], personal: true },
    help: [
      'Wounds and conditions',
      'Incapacitated: Vigor, the injury, and Bleeding Out',
      'hurt {hero} 4',
      '{hero} survives = 5 2',
      'injury',
      '{hero} stabilizes',
    ],
    reacts: true,
    prompt: { condition: IN_PERIL, label: 'Roll Vigor', whileOut: true },
    andThen: 'injury',
    plan: ({ actor }) => ({
      trait: 'Vigor',
      tags: ['death'],
      figures: { bleeds: has(figureSources(edition, actor), 'bloodless') ? 0 : 1 },
    }),
    words: (purpose) =>
      dotted([
        'tries to survive',
        placeOf(purpose) && `injury ${purpose.figures.place}: ${placeOf(purpose)}`,
      ]),
    changes(done) {
      const { actor, outcome, purpose } = done;
      const successes = successesOf(outcome);
      const lasting = ['lasting', UNTIL_HEALED][successes] ?? 'for a day';
      const place = placeOf(purpose);
      return [
        recover(actor, IN_PERIL),
        afflict(actor, `${place ? `Injured ${place}` : 'Injury'} (${lasting})`),
        ...(successes === 0 && purpose.figures.bleeds ? [afflict(actor, BLEEDING_OUT)] : []),
        ...death(edition, done),
      ];
    },
  };
}

export function bleedingAction(edition: SavageEdition): Action<SavageSheet> {
  return {
    facts: {
      kind: STABILIZE,
      words: [STABILIZE, 'stabilise', 'bleed'],
      title: 'Vigor',
      needs: [],
      personal: true,
    },
    reacts: true,
    prompt: { condition: BLEEDING_OUT, label: 'Roll Vigor', whileOut: true },
    plan: () => ({ trait: 'Vigor', tags: ['death'] }),
    words: () => 'tries to stop bleeding',
    changes: (done) => [
      recover(done.actor, BLEEDING_OUT, successesOf(done.outcome) > 1),
      ...death(edition, done),
    ],
  };
}

function lacksPlace(roll?: Roll): boolean {
  const test = roll && takenAs(SURVIVE, roll.record);
  return Boolean(test && !placeOf(test.purpose));
}

export const INJURY: FollowUp = {
  kind: 'injury',
  word: 'injury',
  takes: ['faces'],
  find: (recent) => recent.find(({ record }) => takenAs(SURVIVE, record)) ?? latestOf(recent),
  isNext: ([latest]) => lacksPlace(latest),
  offers: (roll) => (lacksPlace(roll) ? [{ label: 'Place of the injury', urgency: 'due' }] : []),
  run({ record }) {
    if (!takenAs(SURVIVE, record)) refuse('An injury follows the Vigor roll of someone Incapacitated.');
    return {
      label: `Roll 2d6 for ${rollersOf(record)[0]?.name}’s injury`,
      deeds: [{ do: 'rollFigure', figure: 'place', notation: '2d6' }],
    };
  },
};

/** Death is offered, and never comes by itself. */
export function deathFollowUp(edition: SavageEdition): FollowUp {
  const doomed = ({ record, lapsed }: Roll): (ActionRecord & { name: string }) | null => {
    const test = takenAs(SURVIVE, record) ?? takenAs(STABILIZE, record);
    const [side] = test?.sides ?? [];
    const isOpen =
      test &&
      side &&
      !lapsed &&
      !test.purpose.figures.dies &&
      isFatal(edition, test.purpose.kind, side.outcome);
    return isOpen ? { ...test, name: side.actor.name } : null;
  };
  return {
    kind: 'death',
    word: 'death',
    takes: [],
    find: latestOf,
    offers(roll) {
      const test = doomed(roll);
      return test ? [{ label: `${test.name} dies`, urgency: 'due' }] : [];
    },
    run(roll) {
      const { name, ...test } =
        doomed(roll) ?? refuse('That roll does not mean death. “kill” and a name works without one.');
      return { label: `${name} dies`, deeds: [{ do: 'revise', record: settling(test, 'dies', 1) }] };
    },
  };
}
