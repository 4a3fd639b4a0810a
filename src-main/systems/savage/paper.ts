import { dotted, type SheetBody } from '#shared/paper';
import type { Rating, SavageSheet } from '#shared/systems/savage/sheet';
import { counted, numeral, plusOrNothing } from '#shared/words';
import type { Rules } from '../../rules/system.ts';
import { featureLine, line, gaugeLine } from '../../rules/sheet-lines.ts';

const die = ({ sides, plus }: Rating): string => `d${sides}${plusOrNothing(plus)}`;

function track(name: string, taken: number, boxes: number): SheetBody['figures'][number] {
  return { ...line(name, '', taken ? `now ${taken}` : ''), boxes };
}

export function savagePaper(sheet: SavageSheet, { sheets, facts }: Rules): SheetBody {
  const { gauge, guards } = sheets.vitals(sheet);
  return {
    byline: [sheet.wildCard ? 'Wild Card' : 'Extra', sheet.rank],
    figures: [
      line('Pace', sheet.pace ?? '–', sheet.size ? `Size ${numeral(sheet.size)}` : ''),
      ...guards.map(({ name, value, suffix }) => line(name, `${value}${suffix}`)),
      ...(facts.unusedFields.includes('charisma') ? [] : [line('Charisma', numeral(sheet.charisma))]),
      ...(sheet.wildCard ? [line('Bennies', sheet.bennies)] : []),
      ...(sheet.maxPowerPoints ? [gaugeLine('Power Points', sheet.powerPoints, sheet.maxPowerPoints)] : []),
      track('Wounds', sheet.wounds, Math.min(gauge.max, 3)),
      track('Fatigue', sheet.fatigue, 2),
    ],
    traits: Object.entries(sheet.attributes).map(([name, rating]) => line(name, die(rating))),
    lists: [
      { title: 'Skills', lines: sheet.skills.map((skill) => line(skill.name, die(skill))) },
      {
        title: 'Weapons',
        lines: sheet.weapons.map(({ name, skill, damage, ap, rateOfFire }) =>
          line(name, dotted([damage, ap > 0 && `AP ${ap}`, rateOfFire > 1 && `RoF ${rateOfFire}`]), skill),
        ),
      },
      {
        title: 'Powers',
        lines: sheet.powers.map(({ name, skill, cost, note }) =>
          line(name, counted(cost, 'Power Point'), dotted([skill, note])),
        ),
      },
      { title: 'Edges', lines: sheet.edges.map(featureLine) },
      { title: 'Hindrances', lines: sheet.hindrances.map(featureLine) },
      { title: 'Gear', lines: sheet.gear.map(featureLine) },
    ],
  };
}
