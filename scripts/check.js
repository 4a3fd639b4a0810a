import { install } from './lib/install.js';
import { runTool, runToolOnElectron } from './lib/run.js';

install();
runTool('prettier/bin/prettier.cjs', ['--check', '.']);
runToolOnElectron('eslint/bin/eslint.js', ['--max-warnings', '0', '.']);
runTool('typescript/bin/tsc', ['-p', 'tsconfig.json']);
runTool('svelte-check/bin/svelte-check', ['--workspace', 'src-renderer', '--fail-on-warnings']);
runToolOnElectron('dependency-cruiser/bin/dependency-cruiser.mjs', [
  'src-shared',
  'src-main',
  'src-renderer',
]);
