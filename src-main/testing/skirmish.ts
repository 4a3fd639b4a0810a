import { TestTable } from './table.ts';

export const DELUXE = 'savage-deluxe';
export const SWADE = 'savage-adventure';

const SKILLS = [
  'Fighting',
  'Shooting',
  'Athletics',
  'Throwing',
  'Taunt',
  'Intimidation',
  'Healing',
  'Spellcasting',
  'Notice',
  'Persuasion',
];
const KIT = {
  skills: SKILLS.map((name) => ({ name, sides: 8 })),
  weapons: [
    { name: 'Club', damage: 'Str+d6' },
    { name: 'Gun', skill: 'Shooting', damage: '2d6', ranged: true, rateOfFire: 6, shots: 12 },
    { name: 'Knife', damage: 'Str+d4', range: '3/6/12' },
    { name: 'Scattergun', skill: 'Shooting', damage: '1-3d6', ranged: true },
  ],
  maxPowerPoints: 10,
  powers: [
    { name: 'Bolt', cost: 1, maxCost: 3, damage: '2d6' },
    { name: 'Ward', cost: 2, rounds: 2, effects: [{ on: 'figure', figure: 'armor', amount: 2 }] },
    { name: 'Mend', cost: 3, heals: true },
    { name: 'Glow' },
  ],
};

function sheetOf({ edges = [], hindrances = [], ...rest }) {
  const named = (names) => names.map((name) => ({ name }));
  return { ...KIT, edges: named(edges), hindrances: named(hindrances), ...rest };
}

/** Ada and Cy are heroes, Brute is a foe's Wild Card and Mook an Extra. All have d6s, skills of d8, Parry 6 and Toughness 5. */
export async function skirmish(edition, { ada = {}, brute = {}, mook = {}, cy = {} } = {}) {
  const table = await TestTable.of(edition, [
    { name: 'Ada', sheet: sheetOf(ada) },
    { name: 'Brute', kind: 'foe', sheet: sheetOf({ wildCard: true, ...brute }) },
    { name: 'Mook', kind: 'foe', sheet: sheetOf(mook) },
    { name: 'Cy', sheet: sheetOf(cy) },
  ]);
  return Object.assign(table, {
    /** Starts a fight in the order Ada, Brute, Mook, Cy, which no later deal changes. */
    async fight() {
      await table.type('fight');
      await table.deal();
    },
    deal: () => table.type('card ada AS, brute KS, mook QS, cy JS'),
    /** Plays on to Ada's turn in the next round. */
    async round() {
      const { round } = table.view.fight;
      while (table.view.fight.round === round) await table.type('next');
      await table.deal();
    },
    async modifier(line) {
      const [{ check }] = (await table.type(line)).record.sides;
      return check.modifiers.reduce((total, { value }) => total + value, 0);
    },
    async figure(name, field) {
      const { derived } = await table.call('characters.get', table.character(name).id);
      return derived.find((one) => one.field === field).value;
    },
    conditions: (name) => table.character(name).conditions.map((condition) => condition.name),
    summary: (name) => table.view.present.find((one) => one.name === name),
    preview: async (line) => (await table.call('line.preview', line)).preview,
  });
}
