import { act, ask } from '../api.ts';
import { ui } from '../ui.svelte.ts';

export const safetyCommands = {
  backups: () => (ui.dialog = { name: 'backups' }),
  saveCopy: async () => {
    const name = await ask('campaigns.saveCopy');
    if (name) ui.tell(`Saved a copy as ${name}.`);
  },
  errorLog: () => act('errors.openLog'),
};
