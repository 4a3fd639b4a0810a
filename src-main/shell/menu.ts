import { Menu, type MenuItemConstructorOptions } from 'electron';
import { MENU_COMMANDS, type MenuId, type MenuName } from '#shared/menu';

const isMac = process.platform === 'darwin';
const DIVIDER: MenuItemConstructorOptions = { type: 'separator' };

const BUILT_IN: Record<MenuName, MenuItemConstructorOptions[]> = {
  File: isMac ? [] : [DIVIDER, { role: 'quit' }],
  Edit: [DIVIDER, { role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }],
  Table: [],
  TV: [],
  View: [
    DIVIDER,
    { role: 'zoomIn' },
    { role: 'zoomOut' },
    { role: 'resetZoom' },
    { role: 'togglefullscreen' },
  ],
  Help: [],
};

export function setMenu(campaignIsOpen: boolean, run: (id: MenuId) => void): void {
  const itemsOf = (name: string): MenuItemConstructorOptions[] =>
    MENU_COMMANDS.filter(([, { menu }]) => menu === name).flatMap(
      ([id, { title, key, divided, needsCampaign }]) => [
        ...(divided ? [DIVIDER] : []),
        {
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
  const menus = Object.entries(BUILT_IN).map(([label, builtIn]) => ({
    label,
    submenu: [...itemsOf(label), ...builtIn],
  }));
  Menu.setApplicationMenu(Menu.buildFromTemplate(isMac ? [{ role: 'appMenu' }, ...menus] : menus));
}
