import { sizeProblem, type ImportSource } from '#shared/contract/import';
import { ui } from '../ui.svelte.ts';

/** The files in the importer. They are kept outside it, because a drop comes before it opens. */
class ChosenFiles {
  sources = $state.raw<ImportSource[]>([]);

  /** Says whether they could be read. If not, a message is shown and the earlier ones stay. */
  async take(files: File[]): Promise<boolean> {
    const problem = sizeProblem(files.reduce((bytes, { size }) => bytes + size, 0));
    if (problem) {
      ui.complain(problem);
      return false;
    }
    const sources: ImportSource[] = [];
    for (const file of files) {
      const bytes = await file.arrayBuffer().catch(() => null);
      if (!bytes) {
        ui.complain(`${file.name} cannot be read. If it is a folder, choose the files in it.`);
        return false;
      }
      sources.push({ name: file.name, content: new Uint8Array(bytes) });
    }
    this.sources = sources;
    return true;
  }

  clear(): void {
    this.sources = [];
  }
}

export const chosenFiles = new ChosenFiles();
