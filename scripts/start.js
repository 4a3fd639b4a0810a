import { install } from './lib/install.js';
import { launch, prepareToLaunch } from './lib/launch.js';
import { build, isRoot, runTool } from './lib/run.js';

const args = process.argv.slice(2);

install();
if (args.includes('--dev')) {
  prepareToLaunch();
  runTool('electron-vite/bin/electron-vite.js', ['dev', '--watch', ...(isRoot ? ['--noSandbox'] : [])]);
} else {
  build();
  launch(args, process.env.INIT_CWD);
}
