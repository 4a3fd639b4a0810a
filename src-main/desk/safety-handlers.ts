import { existsSync, mkdirSync } from 'node:fs';
import { basename, dirname, extname, parse } from 'node:path';
import type { AsyncHandlers } from '#shared/contract/call';
import type { safetyCalls } from '#shared/contract/safety';
import { refuse } from '#shared/refusal';
import type { Remedy } from '#shared/views';
import { copyInSteps, copyNow } from '../campaign/copy.ts';
import { peek } from '../campaign/file.ts';
import { realPath } from '../campaign/stamp.ts';
import type { Desk } from './desk.ts';
import { ErrorLog } from './error-log.ts';
import { freePath } from './new-campaign.ts';
import { restore } from './restore.ts';

export const safetyHandlers: AsyncHandlers<Desk, typeof safetyCalls> = {
  'backups.list': async (desk, of) => {
    const backups = desk.backupsOf(pathOf(desk, of));
    const views = [];
    // One at a time, since each check of a large one takes a thread.
    for (const backup of backups.all()) views.push(await backups.viewOf(backup));
    return views;
  },
  'backups.latestGood': (desk) => desk.backupsOf(pathOf(desk, 'problem')).latestGood(),
  'backups.restore': (desk, { of, id }) => restore(desk, pathOf(desk, of), id),
  'campaigns.saveCopy': async (desk) => {
    const { keeper } = desk;
    const target = await chooseCopyPath(desk, keeper.path);
    if (target) await copyInSteps(keeper.campaign.db, target);
    return target && basename(target);
  },
  'problem.take': (desk, remedy) => {
    if (!desk.remedies.includes(remedy)) refuse('That is no longer needed.');
    return REMEDIES[remedy](desk, pathOf(desk, desk.trouble ? 'problem' : 'campaign'));
  },
  'problem.dismiss': (desk) => desk.dismiss(),
  'errors.openLog': ({ surroundings: { folders, shell } }) => {
    const log = new ErrorLog(folders.data);
    log.touch();
    return shell.openPath(log.path);
  },
};

const REMEDIES: Record<
  Exclude<Remedy, 'restore' | 'choose'>,
  (desk: Desk, path: string) => void | Promise<void>
> = {
  retry: (desk, path) => {
    desk.open(path, { anew: desk.keeperOf(path)?.isCutOff() });
    desk.keeper.tryLock();
  },
  reopen: (desk, path) => {
    // Closing would try too, but could not stop if it failed.
    desk.keeper.rescue();
    desk.open(path);
  },
  putBack: (desk, path) => {
    // If something is there again, that is another trouble or none.
    if (existsSync(path)) return desk.lookAtFile();
    mkdirSync(dirname(path), { recursive: true });
    copyNow(desk.game.campaign.db, desk.writingBeside(path));
    desk.open(path);
  },
  useCopy: async (desk, path) => {
    const target = await chooseCopyPath(desk, path);
    if (!target) return;
    // At once, so that no roll comes between the copy and the change of file.
    if (desk.keeperOf(path)?.isCutOff() === false) copyNow(desk.game.campaign.db, target);
    else peek(path, (db) => copyNow(db, target));
    desk.open(target);
  },
  locate: async (desk, path) => {
    const found = await desk.surroundings.shell.chooseCampaign(dirname(path));
    if (!found) return;
    desk.open(found);
    if (!existsSync(path)) desk.forget(path);
  },
  forget: (desk, path) => desk.forget(path),
  revert: async (desk, path) => {
    const before = desk.keeper.backups.all().find(({ reason }) => reason === 'before-restore');
    await restore(desk, path, before?.id ?? '');
    if (!desk.trouble) desk.dismiss();
  },
};

function pathOf(desk: Desk, of: 'campaign' | 'problem'): string {
  return of === 'campaign' ? desk.keeper.path : (desk.trouble?.path ?? refuse('That is no longer needed.'));
}

async function chooseCopyPath(desk: Desk, original: string): Promise<string | null> {
  const { shell, folders } = desk.surroundings;
  const chosen = await shell.chooseSavePath(freePath(folders.campaigns, `${parse(original).name} copy`));
  if (!chosen) return null;
  const named = extname(chosen).toLowerCase() === '.openroll';
  const target = realPath(named ? chosen : `${chosen}.openroll`);
  if (target === original || desk.keeperOf(target))
    refuse('A copy cannot take the place of the campaign itself.');
  // The dialog asked about replacing only the name as it was typed.
  if (!named && existsSync(target)) refuse(`${basename(target)} is already there. Pick another name.`);
  return desk.writingBeside(target);
}
