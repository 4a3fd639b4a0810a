import { ask } from '../api.ts';
import { ui } from '../ui.svelte.ts';

export const importCommands = {
  import: () => (ui.dialog = { name: 'import' }),
  async exportCharacters(): Promise<void> {
    const saved = await ask('import.exportCharacters');
    if (saved) ui.tell(`Exported ${saved}. It holds your GM notes.`);
  },
};
