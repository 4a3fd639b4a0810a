import { refuse } from '#shared/refusal';
import type { Purpose } from '#shared/roll';
import type { AgeSheet } from '#shared/systems/age/sheet';
import type { Hit } from '../../rules/attacks.ts';
import { CAST, refuseOneOfSeveral, RESIST } from '../../rules/casting.ts';
import { inflict } from '../../rules/conditions.ts';
import {
  takenAs,
  targetNames,
  type Action,
  type ActionRecord,
  type FollowUp,
  type Roll,
} from '../../rules/mechanics.ts';
import { atNobody, castCarries, castFigures, isResisted, spellHits } from './spells.ts';

// The roll that a spell's targets make against it. The damage follows from that roll, since it says who takes which.

function hitsAfter({ sides, purpose: { figures, carries = [] } }: ActionRecord): Hit[] {
  return [false, true].flatMap((resisted) => {
    const those = sides.filter(({ outcome }) => (outcome.verdict === 'success') === resisted);
    const [first] = those;
    if (!first || (resisted && !figures.lesser)) return [];
    const targets = those.map(({ actor }) => actor);
    return spellHits(
      { attacker: figures.caster ?? null, side: sides.indexOf(first), shot: first.outcome, targets, carries },
      figures,
      resisted,
    );
  });
}

export const RESIST_ACTION: Action<AgeSheet> = {
  facts: { kind: RESIST, words: [], title: 'Resist', needs: [], together: true, personal: true },
  reacts: true,
  plan: () => ({}),
  answering(record, casting) {
    const { item, gives } = casting.purpose;
    const figures: Purpose['figures'] = { ...castFigures(casting), caster: casting.sides[0]?.actor.id ?? 0 };
    return {
      ...record,
      tn: record.request.tn ?? figures.spellpower ?? null,
      tnPrivate: Boolean(figures.fromFoe),
      purpose: { ...record.purpose, item, figures, gives, carries: castCarries(casting) },
    };
  },
  words: ({ item, figures }) => `against ${item}, Spellpower ${figures.spellpower}`,
  dealsDamage: ({ figures }) => Boolean(figures.harms),
  hits: hitsAfter,
  whyNoHit: ({ purpose }) => `${purpose.item} has been resisted, and does no damage.`,
  changes: ({ actor, purpose: { gives }, outcome }) =>
    gives && outcome.verdict !== 'success' ? inflict(actor, gives) : [],
};

function isDue(roll?: Roll): boolean {
  const casting = roll && takenAs(CAST, roll.record);
  return Boolean(casting && isResisted(casting) && roll.open.length > 0);
}

export const RESISTING: FollowUp = {
  kind: RESIST,
  word: RESIST,
  help: [
    'Fights',
    'A spell’s targets roll against Spellpower',
    '{caster} casts {spell} at {group} = 6 5 4',
    'resist',
  ],
  takes: ['who', 'faces', 'modifier', 'visibility'],
  find: (recent) => recent.find(({ record }) => takenAs(CAST, record)) ?? refuse('No spell has been cast.'),
  isNext: ([latest]) => isDue(latest),
  offers: (roll) => (isDue(roll) ? [{ label: 'Resist', urgency: 'due' }] : []),
  run(roll, { who }, { bearer }) {
    const casting = takenAs(CAST, roll.record) ?? refuse('That roll is no spell.');
    const { item, targets, figures } = casting.purpose;
    const [caster] = casting.sides;
    const { sheet } = bearer(caster?.actor.id ?? null);
    const trait = sheet.system === 'age' && sheet.spells.find(({ name }) => name === item)?.resist;
    if (!figures.spellpower || !trait) refuse(`${item} names no test to resist it on the sheet.`);
    if (targets.length === 0) refuse(atNobody(item));
    if (!isResisted(casting)) refuse(`The casting of ${item} failed, so there is nothing to resist.`);
    if (!isDue(roll)) refuse(`The targets of ${item} have rolled against it.`);
    refuseOneOfSeveral(casting.purpose, who);
    return {
      label: `Roll ${trait} for ${targetNames(casting.purpose)}, against Spellpower ${castFigures(casting).spellpower}`,
      deeds: [
        {
          do: 'test',
          place: 0,
          who: targets.flatMap(({ id }) => id ?? []),
          trait,
          action: RESIST,
          figures: {},
        },
      ],
    };
  },
};
