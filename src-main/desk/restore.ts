import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, parse } from 'node:path';
import { refuse } from '#shared/refusal';
import { copyInSteps, journalOf, putInPlace, unfinishedName } from '../campaign/copy.ts';
import { openFile, type Connection } from '../campaign/file.ts';
import { stampOf } from '../campaign/stamp.ts';
import { Trouble } from '../campaign/trouble.ts';
import type { Desk } from './desk.ts';
import { freePath } from './new-campaign.ts';

async function stage(backup: string, staged: string): Promise<void> {
  let source: Connection | undefined;
  try {
    source = openFile(backup);
    mkdirSync(dirname(staged), { recursive: true });
    await copyInSteps(source, staged);
  } catch (error) {
    if (!(error instanceof Trouble)) throw error;
    refuse(
      `That backup ${error.kind === 'newer' ? 'is from a newer Openroll' : 'is damaged'}. Pick another.`,
    );
  } finally {
    source?.close();
  }
}

function setAside(path: string): string {
  const aside = freePath(dirname(path), `Set aside - ${parse(path).name}`);
  renameSync(path, aside);
  if (existsSync(journalOf(path))) renameSync(journalOf(path), journalOf(aside));
  return basename(aside);
}

/**
 * Puts a backup in the place of a campaign's file, and opens it. Nothing is lost: the open campaign is backed up
 * first, and any other file is set aside under the name that is returned.
 */
export async function restore(desk: Desk, path: string, id: string): Promise<string | null> {
  const backups = desk.backupsOf(path);
  if (!backups.all().some((backup) => backup.id === id)) refuse('That backup is no longer there.');
  const staged = unfinishedName(path);
  try {
    await stage(backups.pathOf(id), staged);
    const keeper = desk.keeperOf(path);
    await keeper?.checking;
    const trouble = keeper?.trouble();
    if (trouble?.kind === 'readOnly') throw trouble;
    const revertible = keeper && !trouble;
    if (revertible) await keeper.backUpFully('before-restore');
    if (desk.keeperOf(path) !== keeper)
      refuse('The campaign was closed before the backup could be restored.');

    let aside: string | null = null;
    desk.swapFile(path, () => {
      if (!revertible && existsSync(path)) aside = setAside(path);
      putInPlace(staged, path);
      // It has just been checked.
      const stamp = stampOf(path);
      backups.left = stamp && { stamp: stamp.version, backedUp: false };
    });
    if (revertible && !desk.trouble) desk.update({ remedies: ['revert'] });
    return aside;
  } finally {
    rmSync(staged, { force: true });
  }
}
