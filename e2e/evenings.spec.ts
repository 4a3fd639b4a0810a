import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, needsTwoScreens, test } from './support/app.ts';
import { Hands, photograph } from './support/evening.ts';
import { plug, pull } from './support/screens.ts';
import { tvParts } from './support/tv-window.ts';

needsTwoScreens();
test.slow();

const SECRET_ENTER = 'ControlOrMeta+Enter';

/** Blank and cover; the cable is kicked out; the battery dies. Returns the GM window after all that. */
async function takeABreak(openroll) {
  const { gm } = openroll;
  const lastRoll = await tvParts(await openroll.page('tv')).roll.textContent();
  await gm.page.keyboard.press('F6');
  await gm.page.keyboard.press('F8');
  await expect(tvParts(await openroll.page('tv')).all).toHaveText('');
  await expect(gm.log).toBeHidden();
  pull();
  await expect.poll(() => openroll.tvWindow()).toBeNull();
  await openroll.kill();

  const back = await openroll.start();
  await expect(back.page.getByRole('button', { name: 'Lift the cover' })).toBeVisible();
  await expect(back.log).toBeHidden();
  plug();
  const tv = tvParts(await openroll.page('tv'));
  await expect(tv.page.getByRole('main')).toHaveText('');
  await back.page.keyboard.press('Escape');
  await back.page.keyboard.press('F6');
  await expect(tv.roll).toHaveText(lastRoll);
  return back;
}

async function savedRecap(openroll, save) {
  const path = join(openroll.folder, 'recap.md');
  await openroll.answerSaveDialog(path);
  await save();
  await expect.poll(() => existsSync(path)).toBe(true);
  return readFileSync(path, 'utf8');
}

test('one button leads a newcomer to a roll on the TV, a scene and a fight', async ({ openroll }) => {
  const gm = await openroll.start();
  const steps = gm.page.getByRole('region', { name: 'First steps' });
  await gm.button('Open the AGE sample').click();
  await gm.button('Turn on the TV', steps).click();
  await gm.button('Roll for Mira', steps).click();
  const tv = await openroll.page('tv');
  await expect(tvParts(tv).roll).toContainText(/Mira.*(Success|Failure)/s);
  await gm.button('Play “The hoop game”', steps).click();
  await gm.button('Begin a fight', steps).click();
  await expect(tv.locator('body')).toContainText('Round 1');
  await gm.button('Skip the first steps').click();
  await expect(steps).toBeHidden();

  await gm.button('? Keys').click();
  await expect(gm.field('Search the commands')).toBeFocused();
  await gm.page.keyboard.type('breather');
  await expect(gm.dialog.getByRole('listitem')).toHaveCount(1);
  await gm.button('breather', gm.dialog).click();
  await expect(gm.command).toHaveValue('breather');

  await gm.type('give mira 2 potions, 5 silver', 'oswin -9 mana', 'add 3 bandits');
  await gm.set('mana of Oswin', '+6');
  await expect(gm.field('mana of Oswin')).toHaveValue('15');
  await gm.set('mana of Oswin', '+0');
  await expect(gm.field('mana of Oswin')).toHaveValue('15');
  await gm.look('Mira');
  await gm.sheet.getByText('Gear and coin').click();
  await gm.set('Silver', '+3', gm.sheet);
  await gm.button('Use Potion').click();
  await gm.field('What Potion does').fill('heals 2d6');
  await gm.button('Use it').click();
  await expect(gm.log).toContainText(/Silver 5 → 8.*Potion 2 → 1/s);
  await expect(gm.command).toHaveValue(/2d6/);
  await gm.command.fill('');
  await gm.button('Use Potion').click();
  await expect(gm.log).toContainText('Potion 1 → 0');
  await expect(gm.command).toHaveValue(/2d6/);
  await gm.command.fill('');
  await gm.look('Bandit 2');
  await gm.button('Tools for Bandits').click();
  await gm.button('Take Bandit 2 out of the scene').click();
  await expect(gm.card('Bandits')).toContainText('2 of 2');
});

test('an evening of Dragon Age, mostly by mouse', async ({ openroll }) => {
  let gm = await openroll.start();
  const roll = async (faces) => {
    await gm.roll(faces);
    await expect(gm.command).toBeFocused();
  };
  const otherTrait = async (name, label) => {
    await gm.look(name);
    await gm.field('Other trait').selectOption({ label });
  };

  const onLatest = async (button) => {
    await gm.latest.hover();
    await gm.button(button, gm.latest).click();
  };

  await test.step('a new campaign, four players and a pasted foe in disguise need only names', async () => {
    await gm.field('Name').fill('The Drowned Road');
    await gm.button('Create campaign').click();
    await photograph(gm, 'age-01-empty');
    await gm.button('Add a hero').click();
    for (const name of ['Brann', 'Cait', 'Dov', 'Edda']) await gm.add('New character', name);
    await expect(gm.field('Name')).toHaveValue('Edda');
    await gm.set('Strength', '3');
    await gm.button('Import characters…').click();
    await gm.page
      .getByRole('textbox', { name: 'Stat block' })
      .fill(
        'Toll Keeper\nAbilities (Focuses)\n2 Communication (Deception)\n1 Constitution\n1 Cunning\n0 Dexterity\n0 Magic\n1 Perception\n2 Strength\n1 Willpower\nSpeed Health Defense Armor Rating\n9 22 10 3\nWeapon Attack Roll Damage\nMaul +4 1d6+5',
      );
    await expect(gm.button('Import')).toBeEnabled();
    await photograph(gm, 'age-02-import');
    await gm.button('Import').click();
    await gm.page.getByRole('button', { name: /^Toll Keeper/ }).click();
    await expect(gm.field('Name')).toHaveValue('Toll Keeper');
    await gm.set('Alias', 'A pilgrim');
    await gm.field('Creature').uncheck();
    await expect(gm.page.getByRole('button', { name: /^Toll Keeper/ })).not.toContainText('creature');
    await gm.field('Toll Keeper is in the scene').check();
    await photograph(gm, 'age-03-sheet');
  });

  await test.step('a challenge is prepared and tuned on one screen', async () => {
    await gm.go('Challenges');
    await gm.add('New challenge', 'Raise the sluice');
    await gm.add('Add an approach', 'might');
    await gm.button('2 in 3').click();
    const nearest = gm.page.getByRole('group', { name: 'Nearest settings' }).getByRole('button').first();
    await nearest.click();
    await expect(nearest).toHaveAttribute('aria-pressed', 'true');
    await expect(nearest).toContainText(/6\d\.\d%/);
    for (const part of [nearest, gm.field('Title'), gm.field('Add an approach'), gm.button('Start')])
      await expect(part).toBeInViewport({ ratio: 1 });
    await photograph(gm, 'age-04-designer');
    await gm.go('Table');
  });

  await gm.button('Start session 1').click();
  await gm.button('Show the TV').click();
  let tv = tvParts(await openroll.page('tv'));

  await test.step('“I have the focus!”', async () => {
    await otherTrait('Cait', 'Communication (Persuasion)');
    await gm.chip('Average').click();
    await gm.chip('More…').click();
    await gm.set('Label', 'at the gate');

    await roll('3 5 2');
    await expect(tv.roll).toContainText('Failure');
    await onLatest('Amend');
    await gm.dialog.getByRole('checkbox', { name: /With the focus/ }).check();
    await photograph(gm, 'age-05-amend');
    await gm.button('Amend', gm.dialog).click();
    await expect(tv.roll).toContainText(/12.*Success/s);
  });

  await test.step('the same from the keyboard, within the budgets', async () => {
    const hands = new Hands(gm);
    await hands.within(16, () => hands.line('do pers ave =', '352'));
    await expect(tv.roll).toContainText(/Dov.*10.*Failure/s);
    await hands.within(10, () => hands.line('focus'));
    await expect(tv.roll).toContainText(/12.*Success/s);
    await hands.within(1, () => hands.line('', '661'));
    await expect(tv.roll).toContainText(/Dov.*6 stunt points/s);
  });

  await test.step('everyone rolls to notice in secret, and it is revealed later', async () => {
    await gm.button('Everyone rolls').click();
    await gm.deed('Perception').click();
    await gm.chip('Secret').click();
    await photograph(gm, 'age-06-party');
    await roll('/ / 6 6 5');
    await expect(gm.latest).toContainText(/Perception.*Dov.*17/s);
    await expect(tv.roll).toContainText(/Dov.*Persuasion.*6 stunt points/s);
    await gm.button('Reveal').click();
    await expect(tv.roll).toContainText(/Perception.*Dov.*17/s);
  });

  await test.step('an unplanned bartender haggles, and the pilgrim lies', async () => {
    await otherTrait('Brann', 'Communication (Bargaining)');
    await gm.chip('More…').click();
    await gm.chip('Against someone with no sheet').click();
    await gm.set('Name', 'Bartender', gm.composer);
    await gm.set('Rating', '+2');

    await roll('1 2 3');
    await expect(tv.roll).toContainText('Bartender');
    await gm.compose('Toll Keeper', 'Deception');
    await roll('');
    await expect(tv.roll).toContainText('A pilgrim');
  });

  await test.step('six thugs, and the wrong character is hurt', async () => {
    await gm.button('Add foes').click();
    await gm.field('Name', gm.dialog).fill('thugs');
    await gm.field('Size of a group').fill('6');
    await photograph(gm, 'age-07-scene');
    await gm.dialog.getByRole('button', { name: /^Add 6 thugs/ }).click();
    await gm.button('Start a fight').click();
    await expect(tv.order).toContainText('Thugs');
    await gm.compose('Toll Keeper', 'Maul', 'Dov');
    await roll('6 6 5');
    await gm.button('Damage').click();
    await expect(gm.latest).toContainText('If applied');
    await photograph(gm, 'age-08-fight');
    await gm.button('Apply').click();
    await expect(gm.latest).toContainText('Applied');

    await gm.who('Thug 6').click();
    await gm.set('Health of Thug 6', '-5');
    await expect(gm.field('Health of Thug 6')).toHaveValue('15');
    await gm.page.getByRole('button', { name: /^Undo: Thug 6 is hurt/ }).click();
    await expect(gm.field('Health of Thug 6')).toHaveValue('20');
    const first = await tv.current.textContent();
    await gm.button('Next turn').click();
    await expect(tv.current).not.toHaveText(first);
    await gm.button('End the fight').click();
    await gm.button('Clear the scene').click();
  });

  await gm.go('Challenges');
  await gm.button('Start').click();
  await gm.button('Raise the sluice', gm.running).click();
  await gm.field('Real dice for Raise the sluice').fill('3 6 6');
  await gm.button('Roll Strength (Might)').click();
  await expect(tv.challenges).toContainText('3 /');

  gm = await takeABreak(openroll);
  tv = tvParts(await openroll.page('tv'));

  await test.step('the recap goes out, and next week it carries on', async () => {
    await gm.go('Journal');
    await gm.field('Search the Journal').fill('gate');
    await expect(gm.page.getByRole('article')).toHaveText([/Cait.*at the gate.*12/s]);
    await photograph(gm, 'age-09-journal');
    await gm.button('Export…').click();
    await gm.button('Markdown').click();
    await gm.field('Add every roll, as an appendix').check();
    const recap = await savedRecap(openroll, () => gm.button('Save the recap…').click());
    expect(recap).toMatch(/at the gate.*A pilgrim/s);
    expect(recap).not.toContain('Deception');
    gm = await openroll.restart();
    await expect(gm.running).toContainText(/Raise the sluice\s*3 \//);
  });
});

test('an evening of Savage Worlds Adventure Edition, by keyboard and with real dice', async ({
  openroll,
}) => {
  let gm = await openroll.start();
  let hands = new Hands(gm);

  await test.step('a new campaign, four players and a pasted foe in disguise need only names', async () => {
    await hands.tabTo(gm.field('Name'));
    await hands.type('Salt and Iron');
    await hands.press('Tab');
    await hands.press('End');
    await hands.press('Tab');
    await hands.press('Enter');
    await hands.line('new character');
    for (const name of ['Juno', 'Kip', 'Lark', 'Moss']) {
      await expect(gm.field('New character')).toBeFocused();
      await hands.type(`${name}\n`);
      await expect(gm.field('Name')).toHaveValue(name);
    }
    await hands.tabTo(gm.field('Die of Persuasion'));
    await hands.type('d8');
    await hands.press('Escape');

    await hands.line('import');
    await expect(gm.page.getByRole('textbox', { name: 'Stat block' })).toBeFocused();
    await hands.keyboard.insertText(
      'Harbour Master\nAttributes: Agility d6, Smarts d8, Spirit d8, Strength d6, Vigor d6\nSkills: Fighting d6, Notice d8, Persuasion d8\nPace: 6; Parry: 5; Toughness: 5',
    );
    await expect(gm.button('Import')).toBeEnabled();
    await hands.press(SECRET_ENTER);
    await hands.line('alias harbour "A clerk"');
    await expect(gm.command).toBeFocused();
  });

  await test.step('a challenge is prepared and tuned on one screen', async () => {
    await hands.line('new challenge');
    await expect(gm.field('New challenge')).toBeFocused();
    await hands.type('Talk past the watch\n');
    await hands.tabTo(gm.field('Add an approach'));
    await hands.type('persuasion\n');
    await hands.tabTo(gm.page.getByRole('textbox', { name: 'Tune it for me' }));
    await hands.type('about 2 in 3');
    await hands.tabTo(gm.page.getByRole('button', { name: /^TN 6 · 5 before 3 63\.3%/ }));
    await hands.press('Enter');
    await expect(gm.field('TN of Persuasion')).toHaveValue('6');
    await expect(gm.field('Successes')).toHaveValue('5');
    await photograph(gm, 'savage-01-designer');
    await hands.tabTo(gm.field('TN of Persuasion'));
    await hands.type('5\n');
    await hands.press('Escape');
  });

  await hands.line('session');
  await hands.press('F5');
  let tv = tvParts(await openroll.page('tv'));

  await hands.within(16, () => hands.line('ju ste diff =', '7 2'));
  await expect(tv.roll).toContainText(/Juno.*Stealth.*7.*Success/s);
  await hands.line('kip athletics "over the gate" =', '3 2');
  await hands.within(10, () => hands.line('amend +2'));
  await expect(tv.roll).toContainText(/5.*Success/s);

  await test.step('everyone rolls to notice; one roll is secret, for one more key', async () => {
    await hands.line('party notice =', '5 1 / 2 3 / 7 2 / 1 1');
    const open = await hands.within(16, () => hands.line('lark notice =', '3 2'));
    await hands.within(open + 1, () => hands.line('moss notice =', '9 2', SECRET_ENTER));
    await expect(tv.roll).toContainText('Lark');
    await hands.line('"Bartender" d8 vs kip persuasion =', '7 / 3 2');
    await expect(tv.roll).toContainText('Bartender wins');
    await hands.line('reveal');
    await expect(tv.roll).toContainText(/Moss.*9/s);
    await photograph(gm, 'savage-02-log');
  });

  await test.step('a Test of Traits, an unlisted trait and a Benny on the deciding failure', async () => {
    await hands.line('start watch');
    await hands.line('moss per =', '7 2');
    await hands.within(1, () => hands.line('', '2 3'));
    await hands.within(20, () => hands.line('kip taunt tn 6 =', '2 3'));
    await hands.line('harbour notice veiled =', '5');
    await expect(tv.roll).toContainText('A clerk');
    await hands.line('moss per =', '3 4');
    await expect(tv.challenges).toContainText('Lost');
    await hands.within(7, () => hands.line('benny=', '7 1'));
    await hands.within(1, () => hands.line('', '5 1'));
    await expect(tv.challenges).toContainText(/3 \/ 5 successes.*2 \/ 3 failures/s);
    await photograph(gm, 'savage-03-test');
  });

  await test.step('six thugs, and the wrong character is hurt', async () => {
    for (const line of [
      'add 6 thugs',
      'fight',
      'card thugs joker',
      'card juno AS',
      'card kip KS',
      'card lark QS',
      'card moss JS',
    ])
      await hands.line(line);
    await hands.line('attack juno =', '3');
    await hands.line('damage =', '3 1');
    await hands.line('hurt kip 1');
    await expect(gm.button('Wounds of Kip: 1')).toBeVisible();
    await hands.within(2, () => hands.press('ControlOrMeta+z'));
    await expect(gm.button('Wounds of Kip: 0')).toBeVisible();
    await hands.line('apply');
    await hands.within(1, () => hands.press('F2'));
    await expect(tv.current).toContainText('Juno');
    await photograph(gm, 'savage-04-fight');
    await hands.line('end fight');
  });

  gm = await takeABreak(openroll);
  [hands, tv] = [new Hands(gm), tvParts(await openroll.page('tv'))];

  await hands.within(10, () => hands.line('find gate'));
  await expect(gm.page.getByRole('article')).toHaveText([/Kip.*over the gate.*5/s]);
  await hands.press('Escape');

  await test.step('stop at 3 of 5, send the recap, and carry on next week', async () => {
    await hands.line('recap');
    await hands.tabTo(gm.button('Markdown'));
    await hands.press('Enter');
    await hands.tabTo(gm.field('Add every roll, as an appendix'));
    await hands.press('Space');
    await hands.tabTo(gm.button('Save the recap…'));
    const recap = await savedRecap(openroll, () => hands.press('Enter'));
    expect(recap).toMatch(/over the gate.*A clerk/s);
    expect(recap).not.toContain('Harbour');

    gm = await openroll.restart();
    hands = new Hands(gm);
    await hands.line('moss per =', '7 1');
    await expect(tvParts(await openroll.page('tv')).challenges).toContainText('4 / 5');
  });
});
