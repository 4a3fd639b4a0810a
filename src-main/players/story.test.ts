import { expect, test } from 'vitest';
import { LongRead } from '../model/long-read.ts';
import { recapItems } from './recap.ts';
import { exportingTable, play } from '../testing/journal.ts';
import { TestTable } from '../testing/table.ts';

const plain = (markdown) => markdown.replace(/^(## Session \d+) · .*$/gm, '$1').replace(/base64,.*/g, '…');

test('the recap is the evening’s story, with no list of rolls', async () => {
  const { table, story } = await exportingTable('savage');
  await play(
    table,
    'session',
    'play bell',
    'start kelt',
    'byrd persuasion "the toast" = 17 2',
    'ines persuasion = 1 1',
    'win',
    'show chart',
    'show chart',
  );
  await table.call('log.reveal', { entry: (await table.type('note They hire a boat.')).id });
  await play(
    table,
    'note Private',
    'play quay',
    'fight',
    'smugglers 1-3 take 20',
    'apply',
    'remove smuggler 1',
    'kill smuggler 4',
    'end fight',
  );
  await play(
    table,
    'show "Dawn *comes*."',
    'break',
    'give party 20 xp',
    'give party 2 xp',
    'give wren 2 pearls',
    'give byrd $9 secret',
    'wren uses pearl',
    'end session',
  );
  expect(plain(await story())).toBe(`# The Kelt's Secret

## Session 1

### The Drowned Bell

**Question the Kelt** · Won · 1 / 5 successes · 1 / 3 failures

![A handout][picture 1]

> They hire a boat.

### The quay at night

**A fight with The Kelt and 6 Smugglers** · 1 round · 4 Smugglers fell

> Dawn \\*comes\\*.

### The best rolls

- **Byrd** · Persuasion · **17** (8+8+1, ~~2~~) · Success · 3 raises · “the toast”

### The worst rolls

- **Ines** · Persuasion · **−1** (1, ~~1~~; −2) · Snake eyes

### Rewards

- **Byrd, Ines, Marlow and Wren** · Each: 22 XP, now Seasoned
- **Wren** · Pearl ×2

[picture 1]: data:image/webp;…
`);
});

test('a hero who fell and was healed is told, and a fall that was struck or secret is not', async () => {
  const { table, story } = await exportingTable();
  await play(
    table,
    'fight',
    'tam takes 99',
    'apply',
    'heal tam 5',
    'mira takes 99',
    'apply',
    'strike',
    'goalie takes 99 secret',
    'apply',
  );
  expect(await story()).toContain('**A fight with Goalie and The Stranger** · Not over yet · Tam fell');
  await play(table, 'end fight');
  expect(await story()).toContain(
    '**A fight with Goalie and The Stranger** · 1 round · Tam fell · Tam got up again',
  );
});

test('what is played under Hold waits for the release, and what is struck or deleted is left out', async () => {
  const { table, story } = await exportingTable('savage');
  const letter = await table.type('show letter');
  await table.type('show chart');
  await table.hold(true);
  await table.type('play quay', 'give party 1 xp');
  expect(plain(await story())).toMatch(/^(?!.*(quay|XP)).*spades.*picture 1/s);
  await table.hold(false);
  await table.call('log.strike', { entry: letter.id });
  await table.call('handouts.remove', 1);
  expect(plain(await story())).toMatch(/^(?!.*(spades|picture)).*The quay at night.*1 XP/s);
});

test('a scene is told under the title that the players last saw', async () => {
  const { table, story } = await exportingTable('savage');
  const retitle = (value) => table.call('scenes.edit', { id: 1, path: ['title'], value });
  await table.type('play bell');
  await retitle('The tavern');
  expect(table.frame.scene.title).toBe('The tavern');
  await table.type('play quay');
  await retitle('The trap');
  expect((await story()).match(/### .*/g)).toEqual(['### The tavern', '### The quay at night']);
});

test.each([['conceal'], ['strike'], ['amend -38']])(
  'a fall is left out after “%s”, though the fight has ended',
  async (line) => {
    const { table, story } = await exportingTable('savage');
    await play(table, 'fight', 'kelt takes 40', 'apply', 'end fight');
    expect(await story()).toContain('The Kelt fell');
    await table.type(line);
    expect(await story()).toContain('Nobody fell');
  },
);

test('a secret fall stays secret when the fight goes on in the next session', async () => {
  const { table, story } = await exportingTable('savage');
  await play(table, 'session', 'fight', 'kelt takes 40 secret', 'apply', 'session');
  expect(JSON.stringify(table.tvMessages)).not.toContain('Out');
  await play(table, 'end fight');
  expect(await story()).not.toContain('Kelt fell');
});

test('a scene that came and went under Hold is not told, nor a reward that was taken back', async () => {
  const { table, story } = await exportingTable('savage');
  await table.hold(true);
  await table.type(
    'play quay',
    'play bell',
    'give byrd 30 xp',
    'give byrd -27 xp',
    'give byrd $9',
    'byrd spends $4',
  );
  await table.hold(false);
  expect((await story()).match(/^(###|-) .*/gm)).toEqual([
    '### The Drowned Bell',
    '### Rewards',
    '- **Byrd** · 3 XP, \\$9',
  ]);
});

async function recapOf(table) {
  return (await Array.fromAsync(recapItems(new LongRead(table.desk.game), null, false))).flat();
}

test('a scene that was played just before the session started is its first', async () => {
  const table = await TestTable.sample('age');
  await table.type('play');
  await table.call('sessions.start');
  const { title } = table.frame.scene;
  expect((await recapOf(table)).slice(-2)).toMatchObject([{ kind: 'session' }, { kind: 'scene', title }]);
  await table.call('sessions.start');
  expect(table.frame.scene).toBeNull();
});

test('foes who leave a fight are told of, and a lone one has no number', async () => {
  const table = await TestTable.sample('age');
  await table.type('remove foes', 'add bandit', 'fight', 'bandit attacks tam');
  expect(table.frame.roll.sides[0].who.name).toBe('Bandit');
  await table.type('bandit flees', 'add goalie', 'tam attacks goalie', 'kill goalie', 'remove goalie');
  await table.call('fights.end');
  expect((await recapOf(table)).find(({ kind }) => kind === 'fight')).toMatchObject({
    left: ['Bandit'],
    fallen: [],
  });
});

test('an item that is named after someone disguised stays out of the recap', async () => {
  const table = await TestTable.sample('age');
  await table.type(
    "give mira Vessa's amulet",
    'give tam Vessas ring',
    'give tam a rope',
    'recap: The tide came in',
  );
  const recap = JSON.stringify(await recapOf(table));
  expect(recap).toMatch(/The tide came in.*Rope/);
  expect(recap).not.toContain('Vessa');
});

test('the TV does not say that a spell helps the other side', async () => {
  const table = await TestTable.sample('adventure');
  await table.type('odile casts limelight on lazar');
  expect(table.frame.roll.helps).toBe(false);
  await table.type('odile casts ward on kit');
  expect(table.frame.roll.helps).toBe(true);
});

test('someone who Soaks the blow that would have felled them did not fall', async () => {
  const table = await TestTable.sample('adventure');
  await table.type('fight', 'kit, juno take 30', 'apply', 'soak kit = 23 2');
  await table.call('fights.end');
  expect((await recapOf(table)).find(({ kind }) => kind === 'fight').friendsFallen).toEqual(['Juno']);
});

test('a foe who surrenders has no more turns, is out on the TV, and is told of apart from the fallen', async () => {
  const { table, story } = await exportingTable('savage');
  await play(
    table,
    'add 2 smugglers',
    'fight',
    'kelt surrenders',
    'smugglers, byrd take 40',
    'apply',
    'next round',
  );
  expect(table.frame.order.turns.find(({ who }) => who.name === 'The Kelt')).toMatchObject({
    state: ['Out'],
    card: null,
  });
  await play(table, 'end fight');
  expect(await story()).toContain('2 Smugglers fell · The Kelt surrendered · On the heroes’ side, Byrd fell');
});

test('a hero’s two equal rolls are one of the best', async () => {
  const { table, story } = await exportingTable('savage');
  await play(table, 'session', 'byrd persuasion = 7 2', 'byrd persuasion = 7 2');
  expect((await story()).match(/Persuasion/g)).toHaveLength(1);
});
