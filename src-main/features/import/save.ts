import { rename, rm, writeFile } from 'node:fs/promises';
import { basename, extname, join } from 'node:path';
import { importWords, sizeProblem } from '#shared/contract/import';
import { LIMITS } from '#shared/limits';
import { refuse, Refusal } from '#shared/refusal';
import type { Desk } from '../../desk/desk.ts';
import { safeFileName } from '../../desk/new-campaign.ts';
import { ownFileOf } from './own-file.ts';

/** Under another name first, so that a full disk does not cost the GM an earlier export. */
async function writeWhole(path: string, text: string): Promise<void> {
  const partial = `${path}.part`;
  try {
    await writeFile(partial, text, { flush: true });
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined);
    throw new Refusal(`${basename(path)} could not be saved. ${(error as Error).message}`, 'file');
  }
}

/** Saves every character and challenge as Openroll's own JSON. */
export async function saveCharacters({ game, surroundings }: Desk): Promise<string | null> {
  const file = ownFileOf(game);
  const words = importWords(file.characters.length, file.challenges.length);
  if (!words) refuse('There are no characters or challenges to export.');
  const text = `${JSON.stringify(file)}\n`;
  if (file.characters.length > LIMITS.importedCharacters || sizeProblem(Buffer.byteLength(text))) {
    refuse('This campaign holds more than an import can take. “Save a copy” keeps all of it.');
  }

  const suggested = `${safeFileName(game.campaign.settings.name)} characters.json`;
  const path = await surroundings.shell.chooseSavePath(join(surroundings.folders.campaigns, suggested));
  if (path === null) return null;
  if (extname(path).toLowerCase() === '.openroll') refuse('That is a campaign’s name. Save it as .json.');
  await writeWhole(path, text);
  return `${words} to ${basename(path)}`;
}
