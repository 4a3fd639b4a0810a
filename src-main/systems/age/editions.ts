import type { ChallengeSize, Rung } from '#shared/edition';
import type { EditionId } from '#shared/systems/registry';

export interface AgeEdition {
  id: EditionId;
  title: string;
  dragonDie: string;
  /** Each ability with the focuses that the edition suggests for it. */
  abilities: Record<string, string[]>;
  ladder: Rung[];
  thresholds: ChallengeSize[];
  /** From this level on, the focus bonus adds to the degree of success. */
  focusAddsToDegreeFrom: number;
  /** The share of a spell's mana that a failed casting costs, rounded up. */
  failedCastingShare: number;
  /** What a new weapon or spell rolls, and what an empty hand does. */
  attackTrait: string;
  castingTrait: string;
  unarmedTrait: string;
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
  focusAddsToDegreeFrom: Infinity,
  failedCastingShare: 1,
  attackTrait: 'Strength',
  castingTrait: 'Magic',
  unarmedTrait: 'Dexterity (Brawling)',
};

export const FANTASY_AGE_1E: AgeEdition = {
  ...DRAGON_AGE,
  id: 'fantasy-age-1e',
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
};
