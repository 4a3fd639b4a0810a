import type { SheetLine } from '#shared/contract/import';
import type { SavageSheet } from '#shared/systems/savage/sheet';
import { signed } from '#shared/words';
import { parryOf, toughnessOf } from '../sheet.ts';
import { ATTRIBUTES } from '../traits.ts';
import { commaList, namesOf } from '../../../reading/items.ts';
import { dieWords } from './ratings.ts';

export function summary(sheet: SavageSheet): SheetLine[] {
  const { armor, size, charisma, wounds, fatigue, maxPowerPoints, sessionBennies } = sheet;
  const figures = [
    `Pace ${sheet.pace ?? '–'}`,
    `Parry ${parryOf(sheet).value}`,
    `Toughness ${toughnessOf(sheet).value}${armor ? ` (${armor})` : ''}`,
    size && `Size ${signed(size)}`,
    charisma && `Charisma ${signed(charisma)}`,
    sessionBennies && `Bennies ${sessionBennies}`,
    maxPowerPoints && `Power Points ${maxPowerPoints}`,
    wounds && `Wounds ${wounds}`,
    fatigue && `Fatigue ${fatigue}`,
  ];
  const attacks = sheet.weapons.map(
    ({ name, skill, damage, ap, rateOfFire }) =>
      `${name} (${commaList([skill, damage, ap && `AP ${ap}`, rateOfFire > 1 && `RoF ${rateOfFire}`])})`,
  );
  return [
    {
      label: 'Attributes',
      text: commaList(ATTRIBUTES.map((name) => `${name} ${dieWords(sheet.attributes[name])}`)),
    },
    { label: 'Skills', text: commaList(sheet.skills.map((skill) => `${skill.name} ${dieWords(skill)}`)) },
    { label: 'Figures', text: commaList(figures) },
    { label: 'Attacks', text: commaList(attacks) },
    { label: 'Edges', text: namesOf(sheet.edges) },
    { label: 'Hindrances', text: namesOf(sheet.hindrances) },
    { label: 'Powers', text: namesOf(sheet.powers) },
    { label: 'Gear', text: namesOf(sheet.gear) },
  ];
}
