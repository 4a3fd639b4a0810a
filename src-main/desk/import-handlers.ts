import type { AsyncHandlers } from '#shared/contract/call';
import type { importCalls } from '#shared/contract/import';
import type { Desk } from './desk.ts';

// The readers and their libraries are loaded at first use, to keep the start quick.
export const importHandlers: AsyncHandlers<Desk, typeof importCalls> = {
  'import.preview': async (desk, sources) =>
    (await import('../features/import/preview.ts')).preview(desk.game, sources),
  'import.apply': async (desk, request) => {
    const { apply } = await import('../features/import/apply.ts');
    return desk.play((game) => apply(game, request));
  },
  'import.addToSheet': async (desk, addition) => {
    const { addToSheet } = await import('../features/import/add-to-sheet.ts');
    await desk.play((game) => addToSheet(game, addition));
  },
  'import.exportCharacters': async (desk) => (await import('./save-characters.ts')).saveCharacters(desk),
};
