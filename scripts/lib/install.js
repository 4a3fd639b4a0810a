import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { installCondaElectron } from './conda-electron.js';
import { ELECTRON_LIBRARIES, needDebianPackages } from './debian.js';
import { electronPackage, fail, root, run } from './run.js';

/** @returns {void} */
function installPackages() {
  const stamp = join(root, 'node_modules', '.openroll-lock');
  const lock = createHash('sha256')
    .update(readFileSync(join(root, 'package-lock.json')))
    .digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === lock) return;
  console.log('Installing npm packages…');
  // Through a shell, because npm is a .cmd file on Windows.
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error', [], { shell: true });
  writeFileSync(stamp, lock);
}

/** @returns {void} */
function installElectron() {
  if (existsSync(join(electronPackage, 'path.txt'))) return;
  console.log('Fetching Electron…');
  const official = spawnSync(process.execPath, [join(electronPackage, 'install.js')], { encoding: 'utf8' });
  if (official.status === 0) return console.log('Using the official Electron.');

  const refusal = `The official Electron could not be downloaded:\n${official.stderr.trim()}`;
  if (process.platform !== 'linux' || process.arch !== 'x64') fail(refusal);
  try {
    installCondaElectron();
  } catch (error) {
    fail(`${refusal}\n\nNor could micromamba fetch a runtime from conda-forge:\n${error}`);
  }
  console.log('The official Electron is out of reach; using the Electron 41.1.0 runtime from conda-forge.');
}

/**
 * Installs what is missing, and prints nothing when nothing is.
 * @returns {void}
 */
export function install() {
  installPackages();
  installElectron();
  if (process.platform === 'linux') needDebianPackages(ELECTRON_LIBRARIES, 'Electron');
}
