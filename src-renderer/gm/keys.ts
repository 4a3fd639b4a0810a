import { tinykeys } from 'tinykeys';
import { MENU, MENU_COMMANDS, type MenuCommand, type MenuId } from '#shared/menu';
import { runMenuCommand } from './menu-commands.ts';

export const MODIFIER_KEY = navigator.platform.startsWith('Mac') ? 'Cmd' : 'Ctrl';

export function keyOf(id: MenuId): string {
  const { key = '' }: MenuCommand = MENU[id];
  return key.replace('CmdOrCtrl', MODIFIER_KEY);
}

/** Binds the menu's keys, and returns the function that unbinds them. */
export function bindKeys(): () => void {
  const keys = MENU_COMMANDS.flatMap(([id, { key }]): [string, MenuId][] =>
    key ? [[key.replace('CmdOrCtrl', '$mod'), id]] : [],
  );
  const bindings = [...keys, ['$mod+Y', 'redo'] as const].map(([key, id]) => [
    key,
    (event: KeyboardEvent) => {
      event.preventDefault();
      runMenuCommand(id);
    },
  ]);
  // They work in fields too, but a key held down must not roll or undo over and over.
  return tinykeys(window, Object.fromEntries(bindings), {
    ignore: ({ repeat, isComposing }) => repeat || isComposing,
  });
}
