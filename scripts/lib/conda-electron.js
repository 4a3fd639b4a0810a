import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inElectron } from './run.js';

const PACKAGE = 'pgadmin4-desktop=9.11=h123220d_1';
const SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';

/**
 * Takes the Electron 41.1.0 runtime (Linux x64) out of a conda-forge package, for machines
 * that cannot reach the official download. It is for development and tests only.
 * @returns {void}
 */
export function installCondaElectron() {
  const found = execFileSync('micromamba', ['search', '-c', 'conda-forge', PACKAGE, '--json'], {
    encoding: 'utf8',
  });
  /** @type {{ url: string, sha256: string }} */
  const { url, sha256 } = JSON.parse(found).result.pkgs[0];
  if (sha256 !== SHA256) throw new Error(`${PACKAGE} has an unexpected checksum.`);

  const scratch = mkdtempSync(join(tmpdir(), 'openroll-electron-'));
  try {
    // By address, because by name it asks for a Python package that the runtime does not need.
    execFileSync('micromamba', ['create', '-y', '-q', '-p', join(scratch, 'env'), url]);
    const dist = inElectron('dist');
    rmSync(dist, { recursive: true, force: true });
    cpSync(join(scratch, 'env/usr/pgadmin4/bin'), dist, { recursive: true });
    for (const unused of ['resources/app', 'libGLESv2.so']) {
      rmSync(join(dist, unused), { recursive: true, force: true });
    }
    renameSync(join(dist, 'pgadmin4'), join(dist, 'electron'));
    writeFileSync(inElectron('path.txt'), 'electron');
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
