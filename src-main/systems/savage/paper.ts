import { dotted, type SheetBody } from '#shared/paper';
import type { Rating, SavageSheet } from '#shared/systems/savage/sheet';
import { counted, numeral, plusOrNothing, signed } from '#shared/words';
import { effectsWords } from '../../rules/effect-words.ts';
import { atRest } from '../../rules/figures.ts';
import { featureLines, gaugeLine, holdingLines, line } from '../../rules/sheet-lines.ts';
import type { Rules } from '../../rules/system.ts';

const die = ({ sides, plus }: Rating): string => `d${sides}${plusOrNothing(plus)}`;

function track(name: string, taken: number, boxes: number): SheetBody['figures'][number] {
  return { ...line(name, '', taken ? `now ${taken}` : ''), boxes };
}

export function savagePaper(sheet: SavageSheet, rules: Rules): SheetBody {
  const { sheets, facts } = rules;
  const { gauge, guards } = sheets.vitals(atRest(sheet));
  const { pace, size, charisma } = Object.fromEntries(
    sheets.derived(atRest(sheet)).map(({ field, value }) => [field, value]),
  );
  return {
    byline: [sheet.wildCard ? 'Wild Card' : 'Extra', sheet.rank],
    figures: [
      line('Pace', pace ?? '–', size ? `Size ${numeral(size)}` : ''),
      ...guards.map(({ name, value, suffix }) => line(name, `${value}${suffix}`)),
      ...(facts.unusedFields.includes('charisma') ? [] : [line('Charisma', numeral(charisma ?? 0))]),
      ...(sheet.wildCard ? [line('Bennies', sheet.bennies)] : []),
      ...(sheet.maxPowerPoints ? [gaugeLine('Power Points', sheet.powerPoints, sheet.maxPowerPoints)] : []),
      track('Wounds', gauge.value, Math.max(1, gauge.max - 1)),
      track('Fatigue', sheet.fatigue, 2),
    ],
    traits: Object.entries(sheet.attributes).map(([name, rating]) => line(name, die(rating))),
    lists: [
      { title: 'Skills', lines: sheet.skills.map((skill) => line(skill.name, die(skill))) },
      {
        title: 'Weapons',
        lines: sheet.weapons.map(({ name, skill, damage, ap, rateOfFire, range, shots, reload = 1, toHit }) =>
          line(
            name,
            dotted([
              range,
              damage,
              Boolean(toHit) && `${signed(toHit ?? 0)} to hit`,
              ap > 0 && `AP ${ap}`,
              rateOfFire > 1 && `RoF ${rateOfFire}`,
              shots !== null && `Shots ${shots}`,
              reload > 1 && `Reload ${reload}`,
            ]),
            skill,
          ),
        ),
      },
      {
        title: 'Powers',
        lines: sheet.powers.map(({ name, skill, cost, damage, rounds, effects, note }) =>
          line(
            name,
            dotted([damage, cost !== null && counted(cost, 'Power Point')]),
            dotted([skill, effectsWords(rules, effects), rounds !== null && counted(rounds, 'round'), note]),
          ),
        ),
      },
      { title: 'Edges', lines: featureLines(rules, sheet.edges) },
      { title: 'Hindrances', lines: featureLines(rules, sheet.hindrances) },
      { title: 'Gear', lines: featureLines(rules, sheet.gear) },
      { title: 'Earned', lines: holdingLines(rules, sheet) },
    ],
  };
}
