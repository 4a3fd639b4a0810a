import { expect, test } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';
import { photograph } from './support/evening.ts';
import { tvParts } from './support/tv-window.ts';

const ORDER = 'init tam 654, oswin 653, bandits 543, mira 321, petra 221';
const health = (gm, name) => gm.field(`Health of ${name}`);

async function ambush(openroll) {
  const gm = await openroll.sample('AGE');
  const tv = tvParts(await openroll.showTv());
  await gm.type('remove goalie', 'remove vessa', 'remove lurker', 'add 3 bandits', 'fight', ORDER);
  return { gm, tv, stunts: tv.page.getByRole('region', { name: /stunts$/ }) };
}

test('a fight by line: a stunt that changes damage, an area spell, a hero dying and healed, and a breather', async ({
  openroll,
}) => {
  const { gm, tv, stunts } = await ambush(openroll);
  const row = (name) => stunts.getByRole('listitem').filter({ hasText: name });

  await gm.type('tam attacks bandit 1 = 5 5 2');
  await expect(tv.roll).toContainText('5 stunt points');
  await expect(row('Lethal Blow')).toHaveAttribute('data-state', 'affordable');
  await gm.type('stunt mighty');
  await expect(tv.roll).toContainText('3 of 5 stunt points left');
  await expect(row('Mighty Blow')).toHaveAttribute('data-state', 'bought');
  await expect(row('Lethal Blow')).toHaveAttribute('data-state', 'dear');
  await photograph(gm, 'age-stunts');
  await photograph(tv, 'age-stunts-tv');
  await gm.type('stunt pierce', 'damage = 1 2 2');
  await expect(gm.latest).toContainText(/8 − 1 armor = 7.*Health 12 → 5/s);
  await expect(stunts).toBeHidden();
  await gm.type('apply', 'next');

  await gm.command.fill('oswin casts cinder wave at bandits');
  await expect(gm.preview).toContainText('mana 18 → 13');
  await gm.type('oswin casts cinder wave at bandits = 5 4 3', 'resist = 9 14 15');
  await expect(gm.latest).toContainText(
    /Spellpower 15.*Bandit 1.*Failure.*Bandit 2.*Failure.*Bandit 3.*Success/s,
  );
  await gm.type('damage = 4 4 / 3');
  await photograph(gm, 'age-spell');
  await gm.type('apply', 'next');
  for (const [name, left] of [
    ['Bandit 1', 'Out'],
    ['Bandit 2', 'Health 5'],
    ['Bandit 3', 'Health 10'],
  ])
    await expect(gm.who(name)).toHaveAccessibleDescription(new RegExp(`^${left}`));
  await expect(gm.field('mana of Oswin')).toHaveValue('13');

  await gm.type('hurt mira 20', 'bandit 2 charges mira = 5 6 6');
  await expect(tv.roll).toContainText('5 stunt points');
  await expect(stunts).toBeHidden();
  await gm.type('stunt lethal', 'damage = 4 4 4');
  await expect(gm.latest).toContainText('Health 8 → 0, Dying');
  await gm.type('apply', 'next');
  await expect(gm.roster).toContainText('Dying: 2 rounds left');
  await photograph(gm, 'age-dying');

  await gm.type('next', 'petra heals mira = 4 5 3');
  await expect(gm.latest).toContainText('Mira: Health 0 → 5, no longer Dying');
  await gm.type('end fight');
  await gm.command.fill('breather');
  await expect(gm.preview).toContainText('Mira: Health 5 → 13');
  await gm.command.press('Enter');
  await expect(health(gm, 'Mira')).toHaveValue('13');

  const again = await openroll.restart();
  await expect(health(again, 'Mira')).toHaveValue('13');
});

test('the same by mouse, with stunts bought after the damage and taken back', async ({ openroll }) => {
  const { gm, tv } = await ambush(openroll);
  const list = gm.log.getByRole('group', { name: 'Combat stunts' });
  const followUp = async (name, faces, entry = gm.latest) => {
    await gm.field('Real dice for what follows', entry).fill(faces);
    await gm.button(name, entry).click();
  };

  await gm.compose('Tam', 'Battle Axe', 'Bandit 1');
  await gm.chip('Charge').click();
  await gm.roll('6 6 2');

  await expect(gm.latest).toContainText('+1 Charge');
  await followUp('Damage', '1 2');
  await gm.button('Pierce Armor · 2', list).click();
  await expect(gm.latest).toContainText('6 − 1 armor = 5');
  await gm.button('Dual Strike · 4', list).click();
  await gm.field('Target of Dual Strike').selectOption('at Bandit 3');
  await expect(gm.button('Knock Prone · 2', list)).toBeDisabled();
  await photograph(gm, 'age-dual');
  await expectAccessible(gm.page, 'a list of stunts');
  await gm.button('Dual Strike · 4', list).click();
  await gm.button('Knock Prone · 2', list).click();
  await gm.button('Skirmish · 1+', list).click();
  await gm.button('Raise Skirmish', list).click();
  await expect(list).toContainText('0 of 6 left');
  await gm.who('Bandit 1').click();
  await expect(gm.button('Remove Prone', gm.card('Bandit 1'))).toBeVisible();
  await gm.button('Apply').click();
  await expect(health(gm, 'Bandit 1')).toHaveValue('7');

  await gm.compose('Oswin', 'Cinder Wave', 'Bandits');
  await gm.roll('5 4 3');

  await followUp('Resist', '14 / 15 / 15');
  await expect(tv.roll).toContainText('Acrobatics');
  await followUp('Damage', '4 4 / 3');
  await gm.button('Apply 2 rolls').click();
  await expect(gm.who('Bandit 3')).toHaveAccessibleDescription('Health 10');

  await gm.set('Health of Oswin', '0');
  for (let turn = 0; turn < 6; turn++) await gm.type('next');
  await expect(gm.button('Oswin dies')).toHaveCount(1);
  await gm.compose('Petra', 'Heal', 'Oswin');
  await gm.roll('4 5 3');
  await expect(health(gm, 'Oswin')).toHaveValue('5');
  await expect(gm.button('Oswin dies')).toHaveCount(0);

  await gm.button('Rest…').click();
  await expect(gm.dialog).toContainText('Oswin: Health 5 → 12');
  await gm.button('A night’s rest').click();
  await expect(gm.dialog).toContainText('Oswin: mana 13 → 18, Health 5 → 17');
  await photograph(gm, 'age-rest');
  await expectAccessible(gm.page, 'a rest');
  await gm.button('Rest', gm.dialog).click();
  await expect(health(gm, 'Oswin')).toHaveValue('17');
});

test('a pasted list, a favoured stunt and a typed spell are played with', async ({ openroll }) => {
  const gm = await openroll.sample('AGE');
  await gm.button('Settings').click();
  await gm.add(
    'Add a stunt',
    'Combat stunts\n2\tSand\tThey blink\n\nRoleplaying stunts\n3 Toast: Everyone drinks',
  );
  await gm.set('Effects of Sand', 'target is blinded, +2 damage');
  await expect(gm.field('Effects of Sand')).toHaveValue('target is Blinded; +2 damage');
  await photograph(gm, 'age-lists');
  await expectAccessible(gm.page, 'the lists of stunts');
  await gm.button('Roleplaying 4').click();
  await expect(gm.field('Text of Toast')).toHaveValue('Everyone drinks');

  await gm.go('Table');
  await gm.openSheet('Oswin');
  await gm.add('Add a favoured stunt', 'Sand -1');
  await gm.add('Add a spell', 'Frost (TN 12, 4 MP, 2d6, resist Stamina, 1d6 if resisted)');
  await expect(gm.field('Test to resist Frost')).toHaveValue('Constitution (Stamina)');
  await photograph(gm, 'age-sheet');
  await gm.go('Table');
  await gm.type('oswin attacks goalie = 1 6 6', 'stunt sand', 'damage = 4');
  await expect(gm.latest).toContainText('Health 18 → 13');
  await expect(gm.button('Remove Blinded')).toBeVisible();
});
