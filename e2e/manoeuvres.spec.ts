import { expect, test } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';
import { photograph } from './support/evening.ts';
import { tvParts } from './support/tv-window.ts';

async function press(gm, ...chips) {
  for (const name of chips) await gm.chip(name).click();
}

async function setWounds(gm, name, count) {
  await gm
    .card(name)
    .getByRole('button', { name: /^Wounds of/ })
    .click();
  await gm.button(`Set to ${count}`, gm.card(name)).click();
}

async function dealDamage(gm, kind, notation, ...targets) {
  await gm.chip(kind).click();
  await gm.set('Dice or number', notation);
  for (const name of targets) await gm.who(name).click();
}

async function addGroup(gm, count, name) {
  await gm.button('Add foes').click();
  await gm.field('Size of a group').fill(String(count));
  await gm.button(`Add ${count} of ${name}`).click();
}

async function dealCard(gm, name, card) {
  await gm.button(`Tools for ${name}`).click();
  await gm.set(`Real initiative of ${name}`, card);
  await expect(gm.field(`Real initiative of ${name}`)).toHaveValue('');
}

test('a sheet says what is applied, and its figures follow', async ({ openroll }) => {
  const gm = await openroll.sample('Adventure Edition');
  const item = (name) => gm.page.getByRole('listitem').filter({ has: gm.field(`Name of ${name}`) });
  const open = (name) => gm.page.getByRole('button', { name: new RegExp(`^${name} `) }).click();

  await gm.openSheet('Bruno');
  await expect(item('Block')).toContainText(/Applied.*\+1 Parry/s);
  await expect(item('Loyal')).toContainText('Reminder');
  await expect(gm.field('Parry')).toHaveValue('7');
  await gm.field('Apply Block').uncheck();
  await expect(gm.field('Parry')).toHaveValue('6');
  await gm.field('Apply Block').check();
  await gm.add('Add an Edge', 'Imp. Block');
  await expect(item('Block')).toContainText(/Replaced by Imp.* Block/);
  await expect(gm.field('Parry')).toHaveValue('8');
  await photograph(gm, 'sheet-edges');

  await gm.set('Wound limit', '4');
  const wounds = gm.page.getByRole('group', { name: /^Wounds:/ });
  await gm.button('Set to 5', wounds).click();
  await expect(gm.page.getByText('Incapacitated', { exact: true })).toBeVisible();
  await photograph(gm, 'sheet-top');
  await expectAccessible(gm.page, 'a sheet with Edges');
  await gm.button('Use 3').click();
  await expect(wounds.getByRole('button')).toHaveCount(4);

  await open('Juno');
  await gm.set('Shots left in Carbine', '2');
  await gm.add('Add a weapon', 'Rifle (24/48/96, 2d8, AP 2, Shots 5)');
  await expect(gm.field('Shots of Rifle')).toHaveValue('5');
  await photograph(gm, 'sheet-weapons');
  await open('Odile');
  await gm.set('Effects of Ward', '+1 parry');
  await expect(gm.field('Effects of Ward')).toHaveValue('+1 Parry');
  await gm.add('Add a power', 'Flare (2 PP, 2d6)');
  await expect(gm.field('Cost of Flare')).toHaveValue('2');
  await photograph(gm, 'sheet-powers');
  await expectAccessible(gm.page, 'a sheet with powers');

  await open('Robber');
  await expect(gm.field('Creature')).toBeChecked();
  await gm.field('Robber is in the scene').click();
  await expect(gm.page.getByRole('button', { name: /^Robber / })).toContainText('1 in the scene');
  await expect(gm.field('Robber 1 is in the scene')).toHaveCount(0);

  await expect(gm.field('Robber is in the scene')).not.toBeChecked();
  await photograph(gm, 'sheet-creature');

  await gm.go('Table');
  await expect(gm.card('Juno')).toContainText(/Carbine\s*2\/5/);
  await expect(gm.card('Nils')).toContainText('Ally');
});

test('options are chips, on a roll and on its amendment', async ({ openroll }) => {
  const gm = await openroll.sample('Adventure Edition');

  await gm.compose('Juno', 'Tommy Gun', 'Lazar');
  await press(gm, 'long range', 'medium range', 'light cover', 'Rate of Fire', 'Lower Rate of Fire');
  await expect(gm.preview).toContainText(/−2 medium range −2 light cover.*−2 Recoil/s);
  await expect(gm.button('long range')).toHaveAttribute('aria-pressed', 'false');
  await photograph(gm, 'composer-shot');
  await expectAccessible(gm.page, 'the composer with options');
  await gm.deed('Carbine').click();
  await expect(gm.preview).toContainText('Carbine');
  await expect(gm.preview).not.toContainText('cover');
  await expect(gm.button('Rate of Fire')).toHaveCount(0);
  await press(gm, 'light cover');
  await gm.roll('5 1');

  await expect(gm.latest).toContainText(/−2 light cover.*Miss/s);

  await gm.latest.hover();
  await gm.button('Amend', gm.latest).click();
  await gm.button('light cover', gm.dialog).click();
  await photograph(gm, 'panel-amend');
  await gm.button('Amend', gm.dialog).click();
  await expect(gm.latest).toContainText('Hit');

  await expect(gm.card('Juno')).toContainText(/Carbine\s*4\/5/);
  await gm.button('Reload Carbine').click();
  await expect(gm.deed('Carbine')).toContainText('5/5');
  await gm.look('Lazar');
  await gm.button('Defend').click();
  await expect(gm.button('Remove Defending')).toHaveAccessibleDescription(/\+4 Parry.*next turn/);
});

test('a Test, Support, Fear, Healing and a power whose cost is asked for', async ({ openroll }) => {
  const gm = await openroll.sample('Adventure Edition');

  await gm.compose('Kit', 'Taunt');
  await gm.deed('Test').click();
  await gm.who('Lazar').click();
  await gm.roll('6 1 / 3 2');

  await gm.button('Distracted', gm.latest).click();
  await expect(gm.card('Lazar')).toContainText('Distracted');

  await gm.compose('Kit', 'Taunt');
  await gm.deed('Support').click();
  await gm.who('Bruno').click();
  await expect(gm.sheet.getByRole('heading')).toHaveText('Bruno');
  await gm.deed('Fighting').click();
  await gm.roll('5 1');

  await expect(gm.card('Bruno')).toContainText(/Support: Fighting\s*\+1/);

  await setWounds(gm, 'Juno', 4);
  await expect(gm.card('Juno')).toContainText('Out');
  await gm.button('Everyone rolls').click();
  await gm.deed('Fear').click();
  await gm.roll();
  await expect(gm.latest).toContainText(/against Fear.*Bruno.*Ezra.*\+2 Brave/s);
  await expect(gm.latest).not.toContainText(/Juno|Nils/);
  await photograph(gm, 'table-fallen');

  await gm.compose('Odile', 'Heal', 'Juno');
  await gm.roll('5 1');
  await expect(gm.button('Wounds of Juno: 2')).toBeVisible();

  await gm.openSheet('Odile');

  await gm.set('Cost of Ward', '');
  await gm.button('Cast Ward').click();
  await expect(gm.preview).toContainText('What does Ward cost?');
  await press(gm, 'Power Points', 'Raise Power Points');
  for (const name of ['Bruno', 'Kit']) await gm.who(name).click();
  await photograph(gm, 'composer-power');
  await gm.roll('5 1');

  await expect(gm.field('Power Points of Odile')).toHaveValue('13');
  for (const name of ['Bruno', 'Kit']) await expect(gm.card(name)).toContainText(/Ward\s*· 5/);
});

test('a group attacks and recovers as one, and a blast has a row for each', async ({ openroll }) => {
  const gm = await openroll.sample('Adventure Edition');
  const tv = tvParts(await openroll.showTv());

  await addGroup(gm, 6, 'Ghoul');
  await addGroup(gm, 3, 'Robber');

  await gm.compose('Ghouls', 'Bite', 'Bruno', 'Kit');
  await press(gm, 'Gang Up', 'Raise Gang Up');
  await photograph(gm, 'composer-group');
  await expectAccessible(gm.page, 'the composer for a group');
  await gm.roll('1 / 4 / 2 / 1 / 3 / 2');

  await expect(gm.latest).toContainText(/Ghoul ×6.*at Bruno.*TN 7.*at Kit · \+2 Gang Up · TN 5.*Hit/s);
  await expect(tv.roll).toContainText(/Ghoul ×6.*against Bruno and Kit/s);
  await tv.settled();
  await photograph(gm, 'table-group');
  await photograph(tv, 'tv-group');

  await dealDamage(gm, 'Damage…', '2d6', 'Lazar', 'Bruno', 'Robber 1', 'Robber 2');
  await press(gm, 'Raise AP');
  await gm.field('Real dice', gm.composer).fill('5 2');
  await expect(gm.preview).toContainText('Robber 2: Shaken');
  await photograph(gm, 'composer-damage');
  await expectAccessible(gm.page, 'the composer for damage');
  await gm.roll();

  await expect(tv.roll).toContainText(/Damage.*against Lazar, Bruno, Robber 1 and Robber 2.*7/s);
  await tv.settled();
  await photograph(tv, 'tv-damage');
  await gm.latest.getByRole('button', { name: /^Apply/ }).click();
  for (const name of ['Lazar', 'Bruno', 'Robbers']) await expect(gm.card(name)).toContainText('Shaken');
  await gm.button('Benny', gm.card('Bruno')).click();
  await expect(gm.card('Bruno')).not.toContainText('Shaken');

  await dealDamage(gm, 'Damage…', '11', 'Ezra', 'Kit');
  await gm.roll();

  await gm.field('Real dice for what follows').fill('5 1');
  await photograph(gm, 'table-blast');
  await gm.button('Soak for Kit').click();
  await expect(gm.latest).toContainText(/Kit\s*soaks.*Success/s);
  await gm.button('Soak for Ezra').click();
  await expect(gm.latest).toContainText(/Ezra\s*soaks/);

  await gm.button('Start a fight').click();
  await dealCard(gm, 'Odile', '2D');
  // The deal is random, and a card that someone holds cannot be drawn.
  const heart = (rank) => gm.roster.getByRole('img', { name: `${rank} of Hearts` });
  const ranks = [...'23456789JQKA'];
  const held = await Promise.all(ranks.map((rank) => heart(rank).count()));
  const free = ranks[held.indexOf(0)];
  await gm.field('Real second draw of Odile').fill(`${free}H`);
  const bennies = Number(await gm.field('Bennies of Odile').inputValue());
  await gm.button('Benny for a card').click();
  await expect(heart(free)).toBeVisible();
  await expect(gm.field('Bennies of Odile')).toHaveValue(String(bennies - 1));

  await gm.button('Tools for Odile').click();
  await dealCard(gm, 'Robbers', '2C');
  await gm.button('Act now').click();
  await expect(gm.roster).toContainText('Shaken: Robber 1 and Robber 2');
  await expect(tv.current).toContainText('Robbers');
  await photograph(gm, 'table-due');
  await expectAccessible(gm.page, 'a crowded fight');
  await gm.deed('Crowbar').click();
  await gm.who('Kit').click();
  await expect(gm.chip('Robber 1')).toHaveAttribute('aria-pressed', 'false');
  await gm.roll('2');
  await expect(gm.who('Robber 3')).toHaveAccessibleDescription(/has acted/);

  await gm.button('Recover now').click();
  await expect(gm.latest).toContainText(/recover.*Robber 1.*Robber 2/s);
  await expect(gm.button('Recover now')).toHaveCount(0);
});

test('the fallen get a turn for what is due, and too few shots are a warning', async ({ openroll }) => {
  const gm = await openroll.sample('Adventure Edition');

  await gm.openSheet('Ezra');
  await gm.set('Shots left in Shotgun', '0');
  await gm.button('Attack with Shotgun').click();
  await gm.who('Lazar').click();
  await expect(gm.preview).toContainText('That takes 1 shot, and Shotgun has 0 left.');
  await gm.button('Clear the line').click();
  await gm.button('Settings').click();
  await gm.page.getByRole('checkbox', { name: /^Wound Cap/ }).check();
  await gm.go('Table');

  await setWounds(gm, 'Kit', 4);
  await gm.button('Roll Vigor', gm.card('Kit')).click();
  await gm.roll('3 2');
  await expect(gm.card('Kit')).toContainText('Bleeding Out');
  await gm.button('Start a fight').click();
  const due = gm.button('Roll Vigor now');
  const { current } = gm;
  await expect(current).toBeVisible();
  while ((await due.count()) === 0) {
    const before = await current.innerText();
    await gm.button('Next turn').click();
    await expect(current).not.toHaveText(before, { useInnerText: true });
    await expect(gm.roster).toContainText('Round 1');
  }
  await photograph(gm, 'table-bleeding');
  await due.click();
  await expect(gm.latest).toContainText(/Kit.*Vigor/s);
  await expect(due).toHaveCount(0);
});

test('in AGE a blast can ignore armor, healing has any targets, and a stunt is typed with its cost', async ({
  openroll,
}) => {
  const gm = await openroll.sample('AGE');

  await dealDamage(gm, 'Damage…', '9', 'Tam');
  await gm.button('None', gm.composer).click();
  await gm.roll();

  await gm.latest.getByRole('button', { name: /^Apply/ }).click();
  await expect(gm.field('Health of Tam')).toHaveValue('26');

  await dealDamage(gm, 'Healing…', '1d6', 'Tam', 'Mira');
  await gm.roll('4');

  await gm.latest.getByRole('button', { name: /^Apply/ }).click();
  await expect(gm.latest).toContainText(/Healing.*Tam.*4 healed.*Mira.*No change/s);
  await photograph(gm, 'table-healing');

  await gm.button('Settings').click();
  await gm.add('Add a stunt', 'Mighty Blow 2');
  await gm.add('Add a stunt', 'Lethal Blow (5)');
  await expect(gm.field('Cost of Mighty Blow')).toHaveValue('2');
  await expect(gm.field('Cost of Lethal Blow')).toHaveValue('5');
  for (const [typed, name, cost] of [
    ['3 SP Lightning Attack', 'Lightning Attack', '3'],
    ['Puissant Casting 1–3', 'Puissant Casting', '1–3'],
    ['Skirmish 1+', 'Skirmish', '1+'],
    ['Dual Strike: 4', 'Dual Strike', '4'],
  ]) {
    await gm.add('Add a stunt', typed);
    await expect(gm.field(`Cost of ${name}`)).toHaveValue(cost);
  }
});

test('the log offers Strike only where it can be done, and says whom Reveal would show', async ({
  openroll,
}) => {
  const gm = await openroll.sample('Adventure Edition');
  const strike = gm.button('Strike', gm.latest);
  await gm.type('fight', 'bruno benny card');
  const paid = gm.entries.filter({ hasText: 'Bruno: Bennies' });
  await expect(paid).toHaveCount(1);
  await expect(gm.button('Strike', paid)).toHaveCount(0);

  await gm.type('kit distracted', 'end fight');
  const expired = gm.entries.filter({ hasText: 'no longer Distracted' });
  await expect(expired).toHaveCount(1);
  await expect(gm.button('Strike', expired)).toHaveCount(0);

  await gm.type('hurt kit 1');
  await expect(gm.latest).toContainText(/Kit.*Wounds/);
  await gm.latest.hover();
  await strike.click();
  await expect(gm.latest).toContainText('Struck');

  await gm.type('hide lazar', 'kit, lazar take 9');
  await expect(gm.latest).toContainText('Reveal would show Lazar, though hidden.');
  await photograph(gm, 'table-exposes');
});
