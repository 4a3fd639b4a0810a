import { install } from './lib/install.js';
import { build, electronBinary, fail, isRoot, root, run, runTool } from './lib/run.js';
import { isHeadless } from './lib/screens.js';

const args = process.argv.slice(2);
// Editors built on Electron set this in their terminals, and it would start the app as plain Node.
delete process.env.ELECTRON_RUN_AS_NODE;

install();
if (!args.includes('--dev')) build();
if (isHeadless)
  fail('Openroll needs a display, and there is none: neither DISPLAY nor WAYLAND_DISPLAY is set.');

if (args.includes('--dev')) {
  runTool('electron-vite/bin/electron-vite.js', ['dev', '--watch', ...(isRoot ? ['--noSandbox'] : [])]);
} else {
  run(electronBinary(), [root, ...(isRoot ? ['--no-sandbox'] : []), ...args], { cwd: process.env.INIT_CWD });
}
