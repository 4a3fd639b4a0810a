import { toEach } from '#shared/operation';
import { dotted } from '#shared/paper';
import { refuse } from '#shared/refusal';
import type { SavageSheet } from '#shared/systems/savage/sheet';
import { counted } from '#shared/words';
import { shooting, shotsSpent } from '../../rules/ammunition.ts';
import { clamp } from '../../rules/amounts.ts';
import { ATTACK, type Hit } from '../../rules/attacks.ts';
import { BLOW } from '../../rules/checks.ts';
import { raisesOver, TRAIT_TN } from '../../rules/dice/raises.ts';
import { gather, onRolls, strongest, totalOf, when } from '../../rules/effects.ts';
import { itemOf } from '../../rules/gear.ts';
import type { Action, ActionPlan, ActionRecord, ActionRequest, Manner } from '../../rules/mechanics.ts';
import type { Bearer } from '../../rules/system.ts';
import { VULNERABLE } from './conditions.ts';
import type { SavageEdition } from './editions.ts';
import { figuresOf, scaleStep } from './figures.ts';
import { RANGES } from './options.ts';
import { figureSources } from './sources.ts';
import { has } from './vocabulary.ts';
import { FIRE, isShotgun, weaponsOf, weaponTags } from './weapons.ts';

/** What the target's Size and state mean for any blow. */
export function targeting(
  edition: SavageEdition,
  { actor, targets: [target, ...others], options }: ActionRequest<SavageSheet>,
): Required<Pick<ActionPlan, 'tags' | 'sources'>> {
  if (!target || others.length > 0) return { tags: [BLOW], sources: [] };
  const [own = 0, theirs = 0] = [actor, target].map((one) => figuresOf(edition, one).size.value);
  const sources = figureSources(edition, target);
  const scale = edition.hasScale ? 2 * (scaleStep(theirs) - scaleStep(own)) : 0;
  const holding = {
    [BLOW]: true,
    opening: options.drop || sources.some(({ name }) => name === VULNERABLE),
    giant: theirs - own >= 3,
    noVitals: has(sources, 'noVitals') && !has(sources, 'weakHead'),
  };
  return {
    tags: Object.entries(holding).flatMap(([tag, isSo]) => (isSo ? tag : [])),
    sources: [{ name: 'Scale', effects: [onRolls(scale, null, { group: 'scale' })] }],
  };
}

function markKey(id: number | null): string {
  return `mark ${id}`;
}

/** What one roll has to reach for one of its several targets, less whatever counts against them. */
function markOf(edition: SavageEdition, target: Bearer<SavageSheet>, trait: string, isShot: boolean): number {
  const tags = ['attack', isShot ? 'ranged' : 'melee'];
  const opening = totalOf(strongest(gather(figureSources(edition, target), { on: 'against', trait, tags })));
  return Math.max(1, (isShot ? TRAIT_TN : figuresOf(edition, target).parry.value) - opening);
}

/** A Sweep is for every target, and several dice take them in turn. Each is hit if its own mark is reached. */
function hitsOnEach({ purpose: { figures }, sides }: ActionRecord, successes: Hit[]): Hit[] {
  return successes.flatMap((hit) => {
    if (!hit.targets.some(({ id }) => markKey(id) in figures)) return hit;
    const die = sides[hit.side]?.outcome.shots.indexOf(hit.shot) ?? -1;
    const targets = hit.targets.filter((_, place) => die < 0 || place === die % hit.targets.length);
    return targets.flatMap((target) => {
      const mark = figures[markKey(target.id)] ?? Infinity;
      const shot = { ...hit.shot, boon: raisesOver(hit.shot.total, mark) };
      return shot.total >= mark ? { ...hit, shot, targets: [target] } : [];
    });
  });
}

function planAttack(edition: SavageEdition, request: ActionRequest<SavageSheet>): ActionPlan<SavageSheet> {
  const { actor, item, targets, options } = request;
  const weapon =
    weaponsOf(actor.sheet).find(({ name }) => name === item) ??
    refuse(`${actor.name} has no weapon called ${item}.`);
  const rof = options.rof || 1;
  if (rof > weapon.rateOfFire) refuse(`${weapon.name} has a Rate of Fire of ${weapon.rateOfFire}.`);

  const isThrown = Boolean(options.thrown) && !weapon.ranged;
  const isShot = isThrown || (weapon.ranged && !options.pointBlank);
  const manner = weaponTags(weapon).filter((tag) =>
    tag === 'ranged' ? isShot : !(tag === 'melee' && isThrown),
  );
  const parried = isShot || weapon.area ? undefined : targets[0];
  const trait = isThrown ? edition.throwingSkill : weapon.skill;
  const marks = (weapon.area || targets.length < 2 ? [] : targets).map(
    (one) => [markKey(one.id), markOf(edition, one, trait, isShot)] as const,
  );
  const parry = parried ? figuresOf(edition, parried).parry.value : TRAIT_TN;
  const isCarried = weapon.area && (itemOf(actor.sheet, weapon.name)?.count ?? 0) > 0;
  const own = figureSources(edition, actor);
  const aimed = targeting(edition, request);
  const shots = edition.shotsFor(rof) * (options.barrels || options.doubleTap ? 2 : 1);
  const spent = weapon.shots === null ? 0 : shots;
  const isFedByHand = weapon.ranged && weapon.shots === null && !manner.includes('throwable');
  const quiver = isFedByHand ? shooting(actor.sheet, weapon.name, shots) : {};
  const left = (weapon.shots ?? 0) - weapon.fired;
  const figures = {
    rof: options.frenzy ? Math.max(1, has(own, 'frenzy')) : rof,
    ...(spent > 0 && { spent }),
    ...quiver.figures,
    ...(isCarried && { usesOne: 1 }),
    ...Object.fromEntries(marks),
    ...(isShotgun(weapon) && {
      range: Math.max(
        0,
        RANGES.findIndex((id) => options[id]),
      ),
    }),
    ...(manner.includes('melee') &&
      has(own, 'raiseDie') > 0 && { raiseDie: clamp(has(own, 'raiseDie'), 4, 12) }),
  };
  if (!options.sweep && !weapon.area && targets.length > figures.rof)
    refuse(`That is ${targets.length} targets for ${counted(figures.rof, 'die', 'dice')}. Name fewer.`);
  return {
    trait,
    tn: marks.length > 0 ? Math.min(...marks.map(([, tn]) => tn)) : Math.max(1, parry),
    tnPrivate: parried !== undefined && targets.some(({ kind }) => kind === 'foe'),
    noOdds: marks.length > 0,
    figures,
    details: quiver.details,
    counts: { rof: { least: 2, most: weapon.rateOfFire, usual: weapon.rateOfFire } },
    tags: [...aimed.tags, ...manner, ...(isThrown ? ['ranged'] : []), ...(rof > 1 ? ['recoil'] : [])],
    sources: [
      ...aimed.sources,
      { name: weapon.name, effects: [when(weapon.toHit ?? 0, 'attack')] },
      { name: 'Recoil', effects: [when(-2, 'recoil')] },
      { name: 'shotgun', effects: isShotgun(weapon) ? [when(2, 'attack')] : [] },
    ],
    warning:
      spent > 0 && spent > left
        ? `That takes ${counted(spent, 'shot')}, and ${weapon.name} has ${Math.max(0, left)} left.`
        : quiver.warning,
  };
}

const WILDLY: Manner = { options: { wild: 1 } };

export function savageAttack(edition: SavageEdition): Action<SavageSheet> {
  return {
    ...ATTACK,
    facts: {
      ...ATTACK.facts,
      words: [...ATTACK.facts.words, 'wild attack', 'wild attacks', 'sweep', 'disarm'],
    },
    manners: {
      ...ATTACK.manners,
      'wild attack': WILDLY,
      'wild attacks': WILDLY,
      sweep: { options: { sweep: 1 } },
      disarm: { options: { hand: 1 } },
      throw: { tag: 'throwable', options: { thrown: 1 } },
    },
    help: [
      'Fights',
      'An attack with a named weapon; by a whole group',
      '{hero} attacks {foe} with {weapon}',
      '{group} attack {hero}',
    ],
    items: (sheet) =>
      weaponsOf(sheet).map((weapon) => ({
        name: weapon.name,
        trait: weapon.skill,
        tags: weaponTags(weapon),
      })),
    spreadBy: ['sweep', 'area', 'rof', 'frenzy'],
    hits: hitsOnEach,
    words(purpose) {
      const { targets, figures } = purpose;
      const marks = targets.flatMap(({ id, name }) =>
        markKey(id) in figures ? `${name} needs ${figures[markKey(id)]}` : [],
      );
      return dotted([ATTACK.words(purpose), marks.join(', ')]);
    },
    plan: (request) => planAttack(edition, request),
    changes: ({ actor, purpose: { item, figures } }) => [
      ...toEach(figures.spent ? [actor] : [], { kind: 'item', what: FIRE, item, amount: figures.spent ?? 0 }),
      ...toEach(figures.usesOne ? [actor] : [], { kind: 'gear', item, amount: -1 }),
      ...shotsSpent(actor, item, figures.loosed),
    ],
  };
}
