import { refuse } from '#shared/refusal';
import type { FollowUpRequest } from '#shared/requests';
import { rollersOf, type ArmorUse, type Damage, type DiceRecord, type Purpose } from '#shared/roll';
import { counted, damageWord, namesWords, plusOrNothing } from '#shared/words';
import { dealsDamage, type Hit } from './attacks.ts';
import { CAST } from './casting.ts';
import { sheetInEffect } from './checks.ts';
import { unlessRefused } from './context.ts';
import { parseNotation, specsOf, summedNotation } from './dice/notation.ts';
import {
  actionOf,
  takenAs,
  type Choice,
  type FollowUp,
  type FollowUpContext,
  type Roll,
} from './mechanics.ts';
import type { Bearer, Rules } from './system.ts';

// Rolling damage, in any system. Each system lists these among its own follow-ups.

export type DamageRoll = Roll<DiceRecord & { damage: Damage }>;

export function isDamage(roll: Roll): roll is DamageRoll {
  return roll.record.kind === 'dice' && roll.record.damage !== null;
}

export function needDamage(roll: Roll | undefined): DamageRoll {
  return roll && isDamage(roll) ? roll : refuse('No damage has been rolled.');
}

export function latestDamage(recent: Roll[]): DamageRoll {
  return needDamage(recent.find(isDamage));
}

function hasHitsLeft(roll?: Roll | null): boolean {
  return Boolean(roll && roll.hits.length > 0 && roll.open.length > 0);
}

function isHealing({ record }: Roll): boolean {
  return record.kind === 'test' && Boolean(record.purpose?.figures.heals);
}

const NO_ATTACK = 'Damage follows an attack. Without one, type a line like “name takes 2d6”.';

function attackMeant(recent: Roll[], who: Bearer | null): Roll {
  const [latest] = recent;
  const spell = latest && !latest.dealsDamage && takenAs(CAST, (latest.parent ?? latest).record)?.purpose;
  if (!who && spell && spell.targets.length > 0)
    refuse(`${spell.item} has no damage on the sheet. Add its dice, like “damage 2d6”.`);
  const attackersOf = ({ record, parent }: Roll): (number | null)[] =>
    rollersOf(parent?.record ?? record).map(({ id }) => id);
  const attack = recent.find((roll) => roll.dealsDamage && (!who || attackersOf(roll).includes(who.id)));
  return attack ?? refuse(who ? `${who.name} has not attacked.` : NO_ATTACK);
}

/** The open hits that a request is for. Real dice, or another target, serve as many hits as they are given for. */
function placesFor({ open, hits }: Roll, { who, faces, targets }: FollowUpRequest): number[] {
  const own = open.filter((place) => place < hits.length && (who === null || hits[place]?.attacker === who));
  const sets = faces.split('/').length;
  if (sets > own.length && own.length > 0)
    refuse(`There are ${sets} sets of faces for ${counted(own.length, 'hit')}.`);
  return faces || targets.length > 0 ? own.slice(0, sets) : own;
}

const ARMOR_USES: ArmorUse[] = ['none', 'half', 'full'];

/** Of several things that lessen armor, the one that does so most. */
export function leastArmor(uses: (ArmorUse | undefined)[]): ArmorUse {
  return ARMOR_USES.find((use) => uses.includes(use)) ?? 'full';
}

export function asRolled({ damage }: Rules, notation: string): string {
  return damage.asRolled?.(notation) ?? notation;
}

/** The dice of a hit, with any that the GM has typed, and how they meet armor. */
export function blowOf(
  rules: Rules,
  attacker: Bearer,
  purpose: Purpose,
  hit: Hit,
  { dice: more = '', notation: instead = '' }: Partial<FollowUpRequest> = {},
): { notation: string } & Pick<Damage, 'ap' | 'armor' | 'heals' | 'halved'> {
  const { shot, carries } = hit;
  const added = [
    rules.damage.bonusFor?.(shot, purpose) ?? '',
    more,
    ...carries.map(({ amount }) => String(amount || '')),
  ];
  const { notation, armor, ...blow } = rules.damage.dice(
    sheetInEffect(rules, attacker),
    purpose,
    added.filter(Boolean),
    hit,
  );
  return {
    ap: 0,
    heals: false,
    ...blow,
    notation: summedNotation(
      instead ? asRolled(rules, [instead, ...added].filter(Boolean).join('+')) : notation,
    ),
    armor: leastArmor([armor, ...carries.map((effect) => effect.armor)]),
  };
}

/** "2d6 / 1d6", and with several hits at whom each is. */
function facesNeeded({ record, hits, open }: Roll, { rules, bearer }: FollowUpContext): string | undefined {
  if (!dealsDamage(rules, record)) return undefined;
  const waiting = hits.filter((_, place) => open.includes(place));
  const wordsFor = (hit: Hit): string => {
    const dice = blowOf(rules, bearer(hit.attacker), record.purpose, hit).notation.replace(/[+−]\d+$/, '');
    return waiting.length > 1 ? `${dice} at ${namesWords(hit.targets.map(({ name }) => name))}` : dice;
  };
  return unlessRefused(() => waiting.map(wordsFor).join(' / '));
}

/** Faces with no slash, that are just as many as all the waiting hits take, are for each in turn. */
function sharedOut(
  { record, hits, open }: Roll,
  request: FollowUpRequest,
  { rules, bearer }: FollowUpContext,
): string {
  const { faces, who } = request;
  const waiting = hits.filter((hit, place) => open.includes(place) && (who === null || hit.attacker === who));
  if (waiting.length < 2 || !/^[\d ]+$/.test(faces) || !dealsDamage(rules, record)) return faces;
  const numbers = faces.trim().split(/ +/);
  const dice = waiting.map((hit) =>
    specsOf(parseNotation(blowOf(rules, bearer(hit.attacker), record.purpose, hit, request).notation)),
  );
  // An ace can be typed as two faces, so there the count says nothing.
  const mayBeAce = dice.flat().some(({ aces, sides }, place) => aces && Number(numbers[place]) === sides);
  if (mayBeAce || numbers.length !== dice.flat().length) return faces;
  return dice.map(({ length }) => numbers.splice(0, length).join(' ')).join(' / ');
}

/** `armorChoices` are the ways in which armor can count, where there is more than one. */
export function damageFollowUp(armorChoices: (Choice & { value: ArmorUse })[] = []): FollowUp {
  return {
    kind: 'damage',
    word: 'damage',
    help: [
      'Basics',
      'Attack, roll the damage and apply it',
      '{hero} attacks {foe} = {hit}',
      'damage',
      'apply',
    ],
    takes: ['faces', 'modifier', 'visibility', 'dice', 'target'],
    choices: () => armorChoices,
    find: attackMeant,
    isNext([latest]) {
      const attack = latest && isDamage(latest) ? latest.parent : latest;
      return hasHitsLeft(attack) && Boolean(attack?.hits.some(({ targets }) => targets.length > 0));
    },
    offers: (roll, context) =>
      hasHitsLeft(roll) && !isHealing(roll)
        ? [{ label: 'Damage', urgency: 'due', faces: facesNeeded(roll, context) }]
        : [],
    run(roll, typed, context) {
      const { rules, houseRules, bearer } = context;
      const request = { ...typed, faces: sharedOut(roll, typed, context) };
      const { record, hits } = roll;
      if (!dealsDamage(rules, record)) refuse(NO_ATTACK);
      const { purpose } = record;
      const chosen = armorChoices.find(({ value }) => value === request.choice)?.value;
      const cap = rules.damage.cap?.(houseRules) ?? null;

      const deeds = placesFor(roll, request).map((place, index) => {
        const hit = hits[place] ?? refuse(NO_ATTACK);
        const { carries, targets: aimedAt } = hit;
        const attacker = bearer(hit.attacker);
        const targets =
          request.targets.length > 0 ? [...new Set(request.targets)] : aimedAt.map(({ id }) => bearer(id).id);
        if (targets.length === 0)
          refuse(`${purpose.item} has no target. Add a name, like “${request.kind} name”.`);
        const { notation, ...blow } = blowOf(rules, attacker, purpose, hit, request);
        return {
          do: 'rollDamage' as const,
          place,
          attacker: attacker.id,
          notation: summedNotation(notation + plusOrNothing(request.modifier)),
          faces: request.faces.split('/')[index] ?? '',
          damage: {
            targets,
            weapon: purpose.item,
            effects: carries,
            cap,
            ...blow,
            armor: chosen ?? blow.armor,
          },
        };
      });

      const [first] = deeds;
      const attackers = namesWords(rollersOf(record).map(({ name }) => name));
      if (!first)
        refuse(
          roll.followers.length > 0 && hits.length > 0
            ? 'That attack’s damage has been rolled.'
            : (actionOf(rules, purpose.kind).whyNoHit?.(record) ?? `${attackers}’s attack missed.`),
        );
      const whom = namesWords(
        [...new Set(deeds.flatMap(({ damage }) => damage.targets))].map((id) => bearer(id).name),
      );
      const what =
        deeds.length > 1
          ? `the damage of ${deeds.length} hits`
          : `${bearer(first.attacker).name}’s ${damageWord(first.damage)}, ${first.notation},`;
      return { label: `Roll ${what} at ${whom}`, deeds };
    },
  };
}

/** The same for a spell whose dice heal. It stands before the damage among a system's follow-ups. */
export const HEALING: FollowUp = {
  ...damageFollowUp(),
  kind: 'healing',
  word: 'healing',
  help: undefined,
  find: (recent) =>
    recent.find(isHealing) ?? refuse('No healing spell has been cast. Type a line like “heal name 1d6”.'),
  isNext: ([latest]) => Boolean(latest && hasHitsLeft(latest) && isHealing(latest)),
  offers: (roll) => (hasHitsLeft(roll) && isHealing(roll) ? [{ label: 'Healing', urgency: 'due' }] : []),
};
