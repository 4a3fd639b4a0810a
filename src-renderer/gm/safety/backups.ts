import type { CallInput } from '#shared/contract/index';
import type { BackupView } from '#shared/views';
import { ask } from '../api.ts';
import { ui } from '../ui.svelte.ts';

export function whenOf({ at }: BackupView): string {
  const daysAgo = Math.round(
    (new Date().setHours(0, 0, 0, 0) - new Date(at).setHours(0, 0, 0, 0)) / 86_400_000,
  );
  const day = ['today', 'yesterday'][daysAgo] ?? new Date(at).toLocaleDateString([], { dateStyle: 'medium' });
  return `${day}, ${new Date(at).toLocaleTimeString([], { timeStyle: 'short' })}`;
}

/** Says whether it went through. */
export async function restore(of: CallInput<'backups.list'>, backup: BackupView): Promise<boolean> {
  const { line } = ui;
  const aside = await ask('backups.restore', { of, id: backup.id });
  if (aside === undefined) return false;
  // The sheet or the challenge that was open may not be in the backup.
  ui.reset();
  ui.line = line;
  if (aside)
    ui.tell(`Restored, with the TV on Hold. The file that was there is kept beside it as “${aside}”.`);
  return true;
}
