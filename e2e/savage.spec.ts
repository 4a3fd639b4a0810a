import { expect, test } from './support/app.ts';
import { tvParts } from './support/tv-window.ts';

test('a Test of Traits is played to a win, and again to a loss', async ({ openroll }) => {
  const gm = await openroll.sample('Savage Worlds');
  const tv = tvParts(await openroll.showTv());
  const expectTally = async (successes, failures) => {
    for (const place of [gm.running, tv.challenges]) {
      await expect(place).toContainText(
        new RegExp(`${successes} / 5 successes.*${failures} / 3 failures`, 's'),
      );
    }
  };

  await gm.type('start kelt', 'byrd persuasion +1 = 11 4');
  for (const place of [gm.latest, tv.roll])
    for (const text of ['12', 'Success', '2 raises']) await expect(place).toContainText(text);
  await expect(tv.roll.getByRole('img', { name: 'Wild Die, discarded: 4' })).toBeVisible();
  await expect(gm.running).toContainText('assuming no Bennies');
  await gm.type('byrd knowledge = 5 2');
  await expectTally(1, 1);

  await gm.command.fill('byrd taunt');
  await expect(gm.preview).toContainText('Give it a TN');
  await gm.type('ines taunt tn 4 = 5 2', 'byrd persuasion secret = 7 1');
  await expect(gm.latest).toContainText('pending');
  await expectTally(2, 1);
  await gm.button('Reveal').click();
  await expectTally(3, 1);
  await gm.type('byrd persuasion = 4 1', '4 1');
  for (const place of [gm.running, tv.challenges]) await expect(place).toContainText('Won');
  await expect(tv.all).not.toContainText(/TN|Intimidation|%/);

  await gm.button('Run again').click();
  await gm.type('byrd persuasion = 1 1');
  for (const place of [gm.latest, tv.roll]) await expect(place).toContainText('Snake eyes');
  await gm.type('2 1', '3 2');
  await expectTally(0, 3);
  for (const place of [gm.running, tv.challenges]) await expect(place).toContainText('Lost');

  await gm.field('Real dice for what follows').fill('6 2');
  await gm.button('Benny', gm.latest).click();
  await expectTally(1, 2);
  await expect(gm.field('Bennies of Byrd')).toHaveValue('2');
});

test('the roll panel rolls opposed, party, Support and stand-in tests, and an entry can be amended', async ({
  openroll,
}) => {
  const gm = await openroll.sample('Savage Worlds');
  const choose = (name, label) =>
    gm.dialog.getByRole('combobox', { name, exact: true }).selectOption({ label });
  const roll = () => gm.button('Roll', gm.dialog).click();

  await gm.button('Roll for Byrd').click();
  await choose('Trait', 'Persuasion');
  await choose('Opponent', 'The Kelt');
  await choose('Opponent’s trait', 'Spirit');
  await gm.field('Real dice').fill('5 1');
  await gm.field('Opponent’s real dice').fill('5 2');
  await roll();
  await expect(gm.latest).toContainText(/A tie defends.*The Kelt wins/s);

  await gm.latest.hover();
  await gm.button('Amend', gm.latest).click();
  await gm.button('Raise the added modifier').click();
  await gm.button('Amend', gm.dialog).click();
  await expect(gm.latest).toContainText('Byrd wins');

  await gm.button('Everyone rolls').click();
  await choose('Trait', 'Notice');
  await gm.field('Wren’s dice').fill('19 2');
  await gm.button('Secret', gm.dialog).click();
  await roll();
  await expect(gm.latest).toContainText(/Secret.*Byrd.*Ines.*Marlow.*Wren.*\+2 Sharp eyes.*21/s);

  await gm.button('Roll for Ines').click();
  await choose('Trait', 'Taunt');
  await choose('Rolled', 'To support');
  await choose('Target', 'Byrd');
  await gm.field('Real dice').fill('9 1');
  await roll();
  await expect(gm.card('Byrd')).toContainText(/Support: Taunt\s*\+2/);

  await gm.button('Test…').click();
  await choose('Who', 'Someone with no sheet');
  await gm.field('Name', gm.dialog).fill('Guard');
  await gm.field('Rating').fill('d6');
  await gm.field('Real dice').fill('3');
  await roll();
  await expect(gm.latest).toContainText(/Guard.*Failure/s);

  await gm.button('Dice…').click();
  await gm.button('Add a d6').dblclick();
  await expect(gm.dialog).toContainText('2 to 12 · mean 7');
  await gm.field('Real dice').fill('6 5');
  await roll();
  await expect(gm.latest).toContainText(/2d6.*11/s);
});
