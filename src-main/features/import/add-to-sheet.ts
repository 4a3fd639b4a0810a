import { isDeepStrictEqual } from 'node:util';
import type { SheetAddition } from '#shared/contract/import';
import { refuse } from '#shared/refusal';
import type { Game } from '../../model/game.ts';
import { characterOf } from '../../model/roster.ts';
import { bankCoins } from '../../reading/coins.ts';
import { newDraft } from '../../reading/draft.ts';
import { asPrinted } from '../../reading/printed.ts';
import { tidy } from '../../reading/text/lines.ts';
import { plainText } from '../../rules/dice/faces.ts';
import { itemOf } from '../../rules/gear.ts';
import { sameName } from '../../rules/names.ts';
import { effectsOfNote, remarksOnArmor, suited } from '../../rules/worn.ts';
import { IMPORTERS } from '../../systems/importers.ts';
import { growSheet } from '../characters/edit.ts';
import { give } from '../characters/rewards.ts';

/** Adds to one of a sheet's lists what was typed there, read as a stat block would have it. */
export function addToSheet(game: Game, { id, list, under, text, isReward }: SheetAddition): void {
  const { name, sheet } = characterOf(game, id);
  const read = IMPORTERS[sheet.system].lists[list] ?? refuse('The sheet has no such list.');
  const draft = newDraft(name, structuredClone(sheet));
  read(tidy(plainText(text)), draft, game.rules, under);
  // What an import would put in the notes has no place here.
  const [unread] = [...draft.unread, ...draft.notes].filter(Boolean);
  if (unread) refuse(`“${unread}” is not understood here.`);
  if (list === 'gear') {
    draft.sheet.armor = suited(sheet, draft.sheet).armor;
    for (const item of draft.sheet.gear.slice(sheet.gear.length)) {
      draft.remarks.push(...remarksOnArmor(item, draft.sheet));
      const effects = effectsOfNote(game.rules, sheet, item);
      if (effects.length > 0) Object.assign(item, { effects, note: '' });
    }
    bankCoins(draft, game.rules);
  }
  const value = asPrinted(draft, game.rules);
  if (isDeepStrictEqual(value, sheet)) refuse(`“${text}” adds nothing to the sheet.`);
  if (draft.remarks.length > 0) game.campaign.report.remark = draft.remarks.join(' ');
  const gained = isReward ? value.weapons.slice(sheet.weapons.length) : [];
  if (gained.length === 0) return growSheet(game, id, value);

  for (const weapon of gained)
    if (sheet.weapons.some((own) => sameName(own.name, weapon.name)))
      refuse(`${weapon.name} is on the sheet already.`);
  const things = gained.map(({ name: weapon }) => {
    const { note = '', count = 1 } = (!itemOf(sheet, weapon) && itemOf(value, weapon)) || {};
    return { resource: null, item: note ? `${weapon} (${note})` : weapon, amount: count };
  });
  give(
    game,
    { ids: [id], things, from: null, spent: false, split: false, secret: false },
    gained.map((weapon) => ({ who: id, change: { kind: 'arm', weapon } })),
  );
}
