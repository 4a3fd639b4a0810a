// Usage: test.js [unit | e2e] [arguments for vitest or Playwright]
import { install } from './lib/install.js';
import { build, runTool, runToolOnElectron } from './lib/run.js';
import { screensForTests } from './lib/screens.js';

const [first, ...rest] = process.argv.slice(2);
const only = first === 'unit' || first === 'e2e' ? first : null;
const args = only ? rest : [];

install();
if (only !== 'e2e') runToolOnElectron('vitest/vitest.mjs', ['run', ...args]);
if (only !== 'unit') {
  build();
  runTool('@playwright/test/cli.js', ['test', ...args], await screensForTests());
}
