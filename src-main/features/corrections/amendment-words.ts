import type { Amendment } from '#shared/contract/rolls';
import { refuse } from '#shared/refusal';
import type { RollRecord } from '#shared/roll';
import { listed, namesWords, signed } from '#shared/words';
import type { Game } from '../../model/game.ts';
import { challengeOf } from '../../model/progress.ts';
import { characterOf } from '../../model/roster.ts';
import { optionOf } from '../../rules/options.ts';

export function changeWords(
  game: Game,
  { modifier, namedBonus, who, targets, trait, options = {}, tn, label, challenge, faces }: Amendment,
): string {
  const words = [
    modifier !== 0 && signed(modifier),
    namedBonus && `with the ${namedBonus}`,
    who !== undefined && `rolled by ${characterOf(game, who).name}`,
    targets && `at ${namesWords(targets.map((id) => characterOf(game, id).name))}`,
    trait,
    ...Object.keys(options)
      .map((id) => optionOf(game.rules, id))
      .map(({ id, name, count }) =>
        options[id] ? `${name}${count ? ` ${options[id]}` : ''}` : `without ${name}`,
      ),
    tn !== undefined && (tn === null ? 'no TN' : `TN ${tn}`),
    label !== undefined && `“${label}”`,
    challenge &&
      (challenge === 'none' ? 'toward no challenge' : `toward ${challengeOf(game, challenge).title}`),
    faces && `dice ${faces}`,
  ];
  return words.filter(Boolean).join(', ') || refuse('Say what to amend, such as +2, tn 13 or = 3 5 2.');
}

export function lostPurchases(before: RollRecord, after: RollRecord): string {
  if (before.kind !== 'test' || after.kind !== 'test') return '';
  const lost = before.purchases.filter((purchase) => !after.purchases.includes(purchase));
  return listed(
    lost.map(({ name }) => name),
    'and',
  );
}
