import { Menu, type MenuItemConstructorOptions } from 'electron';
import { MENU_COMMANDS, type MenuId, type MenuName } from '#shared/menu';

const isMac = process.platform === 'darwin';
const DIVIDER: MenuItemConstructorOptions = { type: 'separator' };

const MENUS: MenuName[] = ['File', 'Edit', 'Table', 'TV', 'View', 'Help'];
const TEXT_EDITING: MenuItemConstructorOptions[] = [
  DIVIDER,
  { role: 'cut' },
  { role: 'copy' },
  { role: 'paste' },
  { role: 'selectAll' },
];

export function setMenu(campaignIsOpen: boolean, run: (id: MenuId) => void): void {
  const itemsOf = (name: string): MenuItemConstructorOptions[] =>
    // On macOS, Quit is in the app's own menu.
    MENU_COMMANDS.filter(([id, { menu }]) => menu === name && !(isMac && id === 'quit')).flatMap(
      ([id, { title, key, divided, needsCampaign, role }]) => [
        ...(divided ? [DIVIDER] : []),
        role
          ? { id, label: title, role }
          : {
              id,
              label: title,
              accelerator: key,
              // The page takes the keys itself, since what Ctrl+Z means depends on where the focus is.
              registerAccelerator: false,
              enabled: campaignIsOpen || !needsCampaign,
              click: () => run(id),
            },
      ],
    );
  const menus = MENUS.map((label) => ({
    label,
    submenu: [...itemsOf(label), ...(label === 'Edit' ? TEXT_EDITING : [])],
  }));
  Menu.setApplicationMenu(Menu.buildFromTemplate(isMac ? [{ role: 'appMenu' }, ...menus] : menus));
}
