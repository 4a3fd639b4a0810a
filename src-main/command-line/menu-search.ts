import { MENU_COMMANDS, type MenuCommand, type MenuId } from '#shared/menu';
import { fold, wordsOf } from '../rules/names.ts';

/** The typed words must begin the title, so that "secret" alone never finds "Reveal the last secret roll". */
function begins(typed: string[], title: string): boolean {
  const words = wordsOf(title);
  let at = 0;
  return typed.every((word, index) => {
    at =
      words.findIndex((other, place) => place >= at && other.startsWith(word) && (index > 0 || place === 0)) +
      1;
    return at > 0;
  });
}

/** Menu commands by their short word or whole title, or else by the start of the title. */
export function findInMenu(text: string, exactOnly: boolean): [MenuId, MenuCommand][] {
  const typed = fold(text);
  const exact = MENU_COMMANDS.filter(([, { title, word }]) => typed === word || typed === fold(title));
  if (exact.length > 0 || exactOnly || !typed) return exact;
  return MENU_COMMANDS.filter(([, { title }]) => begins(typed.split(' '), title));
}
