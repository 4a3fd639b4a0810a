import type { Feature } from '#shared/effects';
import type { Edit } from '#shared/fields';
import type { Game } from '../../model/game.ts';
import { characterOf } from '../../model/roster.ts';
import { unlessRefused } from '../../rules/context.ts';
import { readEffects } from '../../rules/effect-words.ts';
import { healingDice, restoringDice } from '../../rules/gear.ts';
import { editCharacter } from './edit.ts';

const CIRCUMSTANCE = /,? \(?(?:only )?(?:when|if|while|from|against|vs\.?|once)\b.*$/i;

/** Gives a feature or a spell the effects that the words describe. `path` leads to it on the sheet. */
export function setEffects(game: Game, id: number, path: Edit['path'], words: string): void {
  const { rules, campaign } = game;
  const { sheet } = characterOf(game, id);
  const set = (field: string, value: unknown): void =>
    editCharacter(game, id, { path: ['sheet', ...path, field], value });
  // What an item heals or restores is used up with it, and so is kept as its note.
  if (path[0] === 'gear' && (healingDice(rules, sheet, words) || restoringDice(rules, sheet, words)))
    return set('note', words);

  const {
    name = '',
    note,
    use,
  }: Partial<Feature> = path.reduce((part, key) => Object(part)[key], Object(sheet)) ?? {};
  const whole = unlessRefused(() => readEffects(rules, sheet, words));
  // Only the GM can tell whether "from behind" holds.
  const [circumstance = ''] = (!whole && use && CIRCUMSTANCE.exec(words)) || [];
  set('effects', whole ?? readEffects(rules, sheet, words.slice(0, words.length - circumstance.length)));
  if (use !== 'on' || !circumstance) return;
  set('use', 'chosen');
  if (!note) set('note', circumstance.replace(/^,? \(?|\)$/g, ''));
  campaign.report.remark = `${name} counts only when you choose it, by its chip or its name on the line.`;
}
