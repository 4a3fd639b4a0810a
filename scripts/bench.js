// Usage: bench.js [rows] [--rounds N] [--clean]. See docs/performance.md.
import { install } from './lib/install.js';
import { build, runOnElectron } from './lib/run.js';
import { screensForTests } from './lib/screens.js';

install();
build();
runOnElectron(['e2e/bench/run.ts', ...process.argv.slice(2)], await screensForTests());
