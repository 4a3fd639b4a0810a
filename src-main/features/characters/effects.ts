import type { Feature } from '#shared/effects';
import type { Edit } from '#shared/fields';
import type { Game } from '../../model/game.ts';
import { characterOf } from '../../model/roster.ts';
import { isRegeneration } from '../../model/sheet-notes.ts';
import { unlessRefused } from '../../rules/context.ts';
import { readEffects } from '../../rules/effect-words.ts';
import { healingDice, restoringDice } from '../../rules/gear.ts';
import { editCharacter } from './edit.ts';

const CIRCUMSTANCE = /,? \(?(?:only )?(?:when|if|while|from|against|vs\.?|once)\b(?:(?! [+-]\d)[^;,])*/gi;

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
  if (use && isRegeneration(words)) {
    campaign.report.remark =
      'That joins its note, and is offered on each of their turns while they are hurt.';
    return set('note', note ? `${words}; ${note}` : words);
  }
  const whole = unlessRefused(() => readEffects(rules, sheet, words));
  if (whole) return set('effects', whole);

  // Only the GM can tell whether "from behind" holds, and only a roll can be given an option.
  const plain = use && unlessRefused(() => readEffects(rules, sheet, words.replace(CIRCUMSTANCE, '')));
  const isOptional = plain && plain.every(({ on }) => on === 'roll' || on === 'damage');
  set('effects', isOptional ? plain : readEffects(rules, sheet, words));
  set('use', 'chosen');
  if (!note) set('note', words.match(CIRCUMSTANCE)?.[0].replace(/^,? \(?|\)$/g, ''));
  campaign.report.remark = `${name} counts only when you choose it, by its chip or its name on the line.`;
}
