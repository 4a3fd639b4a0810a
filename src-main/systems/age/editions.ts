import type { ChallengeSize, Rung } from '#shared/edition';
import type { Stunt } from '#shared/systems/age/play';
import type { EditionId } from '#shared/systems/registry';
import type { ConditionRules } from '../../rules/conditions.ts';
import type { Rules } from '../../rules/system.ts';
import { conditionsOf } from './conditions.ts';
import {
  DRAGON_AGE_STUNTS,
  FANTASY_AGE_1E_STUNTS,
  FANTASY_AGE_2E_STUNTS,
  FURTHER_STUNTS,
} from './stunts/built-in.ts';

export interface AgeEdition {
  id: EditionId;
  title: string;
  dragonDie: string;
  /** Each ability with the focuses that the edition suggests for it. */
  abilities: Record<string, string[]>;
  ladder: Rung[];
  thresholds: ChallengeSize[];
  /** The failure that loses an advanced test in a new campaign. With null, only time passes. */
  failureLimit: number | null;
  /** From this level on, the focus bonus adds to the degree of success. */
  focusAddsToDegreeFrom: number;
  /** The share of a spell's mana that a failed casting costs, rounded up. */
  failedCastingShare: number;
  /** What a new weapon or spell rolls, and what an empty hand does. */
  attackTrait: string;
  castingTrait: string;
  /** How many of a coin make the next larger one, where Openroll knows that. */
  coinRate?: number;
  /** By school: spells that are cast with its focus. */
  schools?: Record<string, string>;
  unarmedTrait: string;
  /** The ability that a weapon adds to its damage: by the ability that attacks, or else by its reach. */
  damageAbilities: Record<string, string> & Record<'melee' | 'ranged', string>;
  healingAbility: string;
  spellpowerAbility: string;
  conditions: ConditionRules;
  /** The rounds that a dying hero has, before Constitution. */
  dyingRounds: number;
  /** Whether the second side of an opposed test has to reach its TN too. */
  bothReachTn: boolean;
  stunts: Stunt[];
  /** Those that a campaign gets only when it asks for them. */
  furtherStunts: Stunt[];
}

const list = (names: string): string[] => names.split(', ').sort();

const ladder = (hardest: string): Rung[] =>
  ['Routine', 'Easy', 'Average', 'Challenging', 'Hard', 'Formidable', 'Imposing', hardest].map(
    (name, index) => ({
      name,
      tn: 7 + 2 * index,
    }),
  );

const thresholds = (goals: number[]): ChallengeSize[] =>
  goals.map((goal, index) => ({
    name: ['Easy', 'Average', 'Challenging', 'Hard', 'Formidable'][index] ?? '',
    goal,
  }));

const COMMUNICATION = list(
  'Animal Handling, Bargaining, Deception, Disguise, Etiquette, Gambling, Investigation, Leadership, Performance, Persuasion, Seduction',
);
const WILLPOWER = list('Courage, Faith, Morale, Self-Discipline');
const ENDURANCE = 'Rowing, Running, Stamina, Swimming';
const SENSES = 'Empathy, Hearing, Searching, Seeing, Smelling, Tracking';
const LORE =
  'Arcane Lore, Brewing, Cartography, Cryptography, Cultural Lore, Engineering, Evaluation, Healing, Heraldry, Historical Lore, Military Lore, Musical Lore, Natural Lore, Navigation, Religious Lore, Research, Writing';
const DEFTNESS =
  'Acrobatics, Calligraphy, Crafting, Initiative, Legerdemain, Lock Picking, Riding, Stealth, Traps';
const BRAWN = 'Climbing, Driving, Intimidation, Jumping, Might, Smithing';
const LIGHT_WEAPONS = 'Bows, Brawling, Dueling, Grenades, Light Blades, Staves';
const HEAVY_WEAPONS = 'Axes, Bludgeons, Heavy Blades, Lances, Polearms, Spears';

export const DRAGON_AGE: AgeEdition = {
  id: 'dragon-age',
  title: 'Dragon Age',
  dragonDie: 'Dragon Die',
  abilities: {
    Communication: COMMUNICATION,
    Constitution: list(`Drinking, ${ENDURANCE}`),
    Cunning: list(`Enchantment, Poison Lore, ${LORE}`),
    Dexterity: list(`${DEFTNESS}, ${LIGHT_WEAPONS}`),
    Magic: list('Arcane Lance, Blood, Creation, Entropy, Primal, Spirit'),
    Perception: list(SENSES),
    Strength: list(`${BRAWN}, ${HEAVY_WEAPONS}`),
    Willpower: WILLPOWER,
  },
  ladder: ladder('Nigh Impossible'),
  thresholds: thresholds([5, 10, 15, 20, 25]),
  failureLimit: 1,
  focusAddsToDegreeFrom: Infinity,
  failedCastingShare: 1,
  attackTrait: 'Strength',
  castingTrait: 'Magic',
  coinRate: 100,
  schools: {
    Creation:
      'Glyph of Paralysis, Glyph of Warding, Grease, Group Heal, Heal, Heroic Aura, Heroic Defense, Heroic Offense, Regeneration, Rejuvenate, Revival, Spell Wisp',
    Entropy:
      'Affliction Hex, Daze, Death Magic, Drain Life, Horror, Miasma, Paralyze, Sleep, Vulnerability Hex, Weakness',
    Primal:
      'Cone of Cold, Earthquake, Fireball, Flame Blast, Flaming Weapons, Frost Weapons, Lightning, Rock Armor, Shock, Stonefist, Winter’s Grasp',
    Spirit:
      'Arcane Bolt, Dispel Magic, Force Field, Mana Drain, Mind Blast, Spell Shield, Telekinetic Weapons, Walking Bomb',
  },
  unarmedTrait: 'Dexterity (Brawling)',
  damageAbilities: { Magic: 'Magic', melee: 'Strength', ranged: 'Perception' },
  healingAbility: 'Cunning',
  spellpowerAbility: 'Magic',
  conditions: conditionsOf({ defend: 2, proneAtRange: 0 }),
  dyingRounds: 2,
  bothReachTn: false,
  stunts: DRAGON_AGE_STUNTS,
  furtherStunts: FURTHER_STUNTS,
};

export const FANTASY_AGE_1E: AgeEdition = {
  ...DRAGON_AGE,
  id: 'fantasy-age-1e',
  failureLimit: null,
  title: 'Fantasy AGE 1e',
  dragonDie: 'Stunt Die',
  abilities: {
    Accuracy: list(`Arcane Blast, Black Powder, ${LIGHT_WEAPONS}`),
    Communication: COMMUNICATION,
    Constitution: list(`Drinking, ${ENDURANCE}`),
    Dexterity: list(`Sailing, ${DEFTNESS}`),
    Fighting: list(HEAVY_WEAPONS),
    Intelligence: list(`Thieves' Lore, ${LORE}`),
    Perception: list(`Tasting, Touching, ${SENSES}`),
    Strength: list(BRAWN),
    Willpower: WILLPOWER,
  },
  attackTrait: 'Fighting',
  castingTrait: 'Intelligence',
  unarmedTrait: 'Accuracy (Brawling)',
  damageAbilities: { ...DRAGON_AGE.damageAbilities, Accuracy: 'Perception', Fighting: 'Strength' },
  healingAbility: 'Intelligence',
  spellpowerAbility: 'Willpower',
  stunts: FANTASY_AGE_1E_STUNTS,
};

export const FANTASY_AGE_2E: AgeEdition = {
  ...FANTASY_AGE_1E,
  id: 'fantasy-age-2e',
  title: 'Fantasy AGE 2e',
  abilities: {
    ...FANTASY_AGE_1E.abilities,
    Accuracy: list(`Arcane Blast, Black Powder, Slings, ${LIGHT_WEAPONS}`),
    Constitution: list(`Tolerance, ${ENDURANCE}`),
  },
  ladder: ladder('Epic'),
  thresholds: thresholds([9, 12, 18, 24, 30]),
  focusAddsToDegreeFrom: 6,
  failedCastingShare: 0.5,
  conditions: conditionsOf({ defend: 4, proneAtRange: -1 }),
  dyingRounds: 4,
  bothReachTn: true,
  stunts: FANTASY_AGE_2E_STUNTS,
  furtherStunts: [],
};

/** For the importer, which is handed an edition's rules. */
export function ageEditionOf({ facts }: Rules): AgeEdition {
  return [FANTASY_AGE_1E, FANTASY_AGE_2E].find(({ id }) => id === facts.id) ?? DRAGON_AGE;
}
