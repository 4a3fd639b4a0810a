import { ui } from '../ui.svelte.ts';

export const importCommands = {
  import: () => (ui.dialog = { name: 'import' }),
  exportCharacters: () => undefined,
};
