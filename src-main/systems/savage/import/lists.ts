import type { SavageSheet } from '#shared/systems/savage/sheet';
import type { ListReaders } from '../../../reading/importer.ts';
import { itemsOf, properName, withNote } from '../../../reading/text/phrases.ts';
import { describedWeapon, readPowers, weaponOf } from './equipment.ts';
import { readRatings } from './ratings.ts';

const BEFORE_FIGURES = / (?=(?:str(?:ength)?\b|\d*d\d|range\b|\d+\/\d))/i;

export const lists: ListReaders<SavageSheet> = {
  weapons(text, { sheet, unread }) {
    const at = text.includes('(') ? -1 : text.search(BEFORE_FIGURES);
    const [name, note] = at < 0 ? withNote(text) : [text.slice(0, at), text.slice(at + 1)];
    const weapon = describedWeapon(name, note.replace(/(\/\d+) (?=\d*d\d|str)/i, '$1, '), sheet);
    if (weapon || at < 0) sheet.weapons.push(weapon ?? weaponOf(text, 'Str+d4', ''));
    else unread.push(note);
  },
  powers: readPowers,
  skills(text, draft) {
    for (const item of itemsOf(text)) {
      const rated = /\bd ?\d/i.test(item)
        ? readRatings(item, draft)
        : [{ name: properName(item), sides: 4 as const, plus: 0 }];
      draft.sheet.skills.push(...rated);
    }
  },
};
