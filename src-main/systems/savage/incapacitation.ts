import { isDeepStrictEqual } from 'node:util';
import { dotted } from '#shared/paper';
import { refuse } from '#shared/refusal';
import { rollersOf, type Purpose } from '#shared/roll';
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
  takenAs,
  type Action,
  type FollowUp,
  type FollowUpContext,
  type Roll,
} from '../../rules/mechanics.ts';
import type { Bearer } from '../../rules/system.ts';
import { BLEEDING_OUT, IN_PERIL, INJURY_PLACES, UNTIL_HEALED } from './conditions.ts';
import type { SavageEdition } from './editions.ts';
import { vitalsOf } from './figures.ts';
import { successesOf } from './recovery.ts';
import { standingSources } from './sources.ts';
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

export function survivalAction(edition: SavageEdition): Action<SavageSheet> {
  return {
    facts: { kind: SURVIVE, words: [SURVIVE], title: 'Roll Vigor for', needs: [], personal: true },
    help: [
      'kelt survives · injury = 3 4 · kelt stabilizes',
      'Vigor when Incapacitated; the injury’s place; against Bleeding Out',
    ],
    reacts: true,
    prompt: { condition: IN_PERIL, label: 'Roll Vigor', whileOut: true },
    andThen: 'injury',
    plan: ({ actor }) => ({
      trait: 'Vigor',
      tags: ['death'],
      figures: { bleeds: has(standingSources(edition, actor), 'bloodless') ? 0 : 1 },
    }),
    words: (purpose) =>
      dotted([
        'tries to survive',
        placeOf(purpose) && `injury ${purpose.figures.place}: ${placeOf(purpose)}`,
      ]),
    changes({ actor, outcome, purpose }) {
      const successes = successesOf(outcome);
      const lasting = ['lasting', UNTIL_HEALED][successes] ?? 'for a day';
      const place = placeOf(purpose);
      return [
        recover(actor, IN_PERIL),
        afflict(actor, `${place ? `Injured ${place}` : 'Injury'} (${lasting})`),
        ...(successes === 0 && purpose.figures.bleeds ? [afflict(actor, BLEEDING_OUT)] : []),
      ];
    },
  };
}

export const STOP_BLEEDING: Action<SavageSheet> = {
  facts: {
    kind: STABILIZE,
    words: [STABILIZE, 'stabilise', 'bleed'],
    title: 'Roll Vigor for',
    needs: [],
    personal: true,
  },
  reacts: true,
  prompt: { condition: BLEEDING_OUT, label: 'Roll Vigor', whileOut: true },
  plan: () => ({ trait: 'Vigor', tags: ['death'] }),
  words: () => 'tries to stop bleeding',
  changes: ({ actor, outcome }) => [recover(actor, BLEEDING_OUT, successesOf(outcome) > 1)],
};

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
export function deathFollowUp({ deadlyTotal }: SavageEdition): FollowUp {
  const doomed = ({ record }: Roll, { bearer }: FollowUpContext): Bearer | null => {
    const [side] = (takenAs(SURVIVE, record) ?? takenAs(STABILIZE, record))?.sides ?? [];
    if (!side) return null;
    const { verdict, total } = side.outcome;
    const isFatal = takenAs(SURVIVE, record)
      ? verdict === 'snake-eyes' || total <= deadlyTotal
      : verdict !== 'success';
    const who = bearer(side.actor.id);
    return isFatal && !hasCondition(who, DEAD) ? who : null;
  };
  return {
    kind: 'death',
    word: 'death',
    takes: [],
    find: latestOf,
    offers(roll, context) {
      const who = doomed(roll, context);
      return who ? [{ label: `${who.name} dies`, urgency: 'due' }] : [];
    },
    run(roll, _request, context) {
      const who =
        doomed(roll, context) ??
        refuse('That roll does not mean death. “kill” and a name works without one.');
      return { label: `${who.name} dies`, deeds: [{ do: 'change', changes: kill(who.id) }] };
    },
  };
}
