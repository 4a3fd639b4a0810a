import type { PaperSize } from '#shared/contract/export';
import type { Scope } from '#shared/contract/journal';
import { ui } from '../ui.svelte.ts';

const LETTER_REGIONS = ['US', 'CA', 'MX', 'PH', 'CL', 'CO', 'VE'];
const { region = '' } = new Intl.Locale(navigator.language).maximize();

class Exporting {
  paper = $state<PaperSize>(LETTER_REGIONS.includes(region) ? 'Letter' : 'A4');
  /** What the dialog is being opened for. Undefined leaves it to the dialog. */
  scope: Scope | undefined;

  open(scope: Scope): void {
    this.scope = scope;
    ui.dialog = { name: 'export' };
  }

  /** Tells of an export's end, wherever the GM has gone meanwhile. */
  async follow(saving: Promise<string | null | undefined>): Promise<void> {
    const name = await saving;
    if (name) ui.tell(`Saved ${name}`);
  }
}

export const exporting = new Exporting();
