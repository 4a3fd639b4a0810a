import type { SheetAddition } from '#shared/contract/import';
import { refuse } from '#shared/refusal';
import { plainText } from '../../rules/dice/faces.ts';
import { editCharacter } from '../characters/edit.ts';
import { characterOf } from '../../model/roster.ts';
import type { Game } from '../../model/game.ts';
import { newDraft } from '../../reading/draft.ts';
import { IMPORTERS } from '../../systems/importers.ts';
import { tidy } from '../../reading/text/lines.ts';

/** Adds to one of a sheet's lists what was typed there, read as a stat block would have it. */
export function addToSheet(game: Game, { id, list, under, text }: SheetAddition): void {
  const { name, sheet } = characterOf(game, id);
  const read = IMPORTERS[sheet.system].lists[list] ?? refuse('The sheet has no such list.');
  const draft = newDraft(name, structuredClone(sheet));
  read(tidy(plainText(text)), draft, game.rules, under);
  const [unread] = draft.unread.filter(Boolean);
  if (unread) refuse(`“${unread}” is not understood here.`);
  editCharacter(game, id, { path: ['sheet'], value: draft.sheet });
}
