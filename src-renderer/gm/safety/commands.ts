import { ui } from '../ui.svelte.ts';

export const safetyCommands = {
  backups: () => (ui.dialog = { name: 'backups' }),
  saveCopy: () => undefined,
  errorLog: () => undefined,
};
