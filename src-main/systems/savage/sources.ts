import type { SavageSheet } from '#shared/systems/savage/sheet';
import { featureSources, readOwnEffects, type Reading } from '../../rules/catalogue.ts';
import { conditionSources } from '../../rules/conditions.ts';
import { gather, onRolls, totalOf, when } from '../../rules/effects.ts';
import type { SheetSource, State } from '../../rules/system.ts';
import type { SavageEdition } from './editions.ts';
import type { Flag } from './vocabulary.ts';

const WORST_WOUND_PENALTY = 3;
const MOST_SUPPORT = 4;
export const SUPPORT = 'Support';

export function featuresOf(
  edition: SavageEdition,
  { edges, hindrances, gear }: SavageSheet,
): Record<string, Reading[]> {
  return {
    edges: edition.readEdges(edges),
    hindrances: edition.readHindrances(hindrances),
    gear: readOwnEffects(gear),
  };
}

/** Support is kept whole, since on Strength it has no cap. */
function capped(source: SheetSource): SheetSource {
  const [effect] = source.effects;
  if (effect?.on !== 'roll' || effect.group !== SUPPORT) return source;
  const most = effect.traits?.includes('Strength') ? Infinity : MOST_SUPPORT;
  return { ...source, name: SUPPORT, effects: [{ ...effect, amount: Math.min(effect.amount, most) }] };
}

/** Features and conditions, from which the figures are worked out. */
export function figureSources(edition: SavageEdition, state: State<SavageSheet>): SheetSource[] {
  return [
    ...featureSources(featuresOf(edition, state.sheet)),
    ...conditionSources(edition.conditions, state).map(capped),
  ];
}

/** The penalty of wounds, and by name whatever ignores some of it. */
function woundSources(wounds: number, sources: SheetSource[]): SheetSource[] {
  let left = Math.min(WORST_WOUND_PENALTY, wounds);
  const found: SheetSource[] = [{ kind: 'state', name: 'wounds', effects: [onRolls(-left)] }];
  for (const name of ['ignoreAllWounds', 'ignoreWounds', 'hardToKill'] satisfies Flag[]) {
    for (const { source, effect } of gather(sources, { on: 'flag', flag: name })) {
      const ignored = name === 'ignoreWounds' ? Math.min(left, Number(effect.amount)) : left;
      found.push({ ...source, effects: [name === 'hardToKill' ? when(ignored, 'death') : onRolls(ignored)] });
      left -= ignored;
    }
  }
  return found;
}

/** All that bears on someone's rolls, the sheet's own figures among it. */
export function sourcesOf(edition: SavageEdition, state: State<SavageSheet>): SheetSource[] {
  const { sheet } = state;
  const sources = figureSources(edition, state);
  const charisma = sheet.charisma + totalOf(gather(sources, { on: 'figure', figure: 'charisma' }));
  return [
    { kind: 'state', name: 'Charisma', effects: [onRolls(charisma, edition.charismaSkills)] },
    ...woundSources(sheet.wounds, sources),
    { kind: 'state', name: 'fatigue', effects: [onRolls(-sheet.fatigue)] },
    ...sources,
  ];
}
