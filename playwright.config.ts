import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  projects: [
    { name: 'e2e', testMatch: '*.spec.ts', testIgnore: ['offline.spec.ts', 'package.spec.ts'] },
    { name: 'offline', testMatch: 'offline.spec.ts' },
    { name: 'package', testMatch: 'package.spec.ts', timeout: 900_000 },
    { name: 'screenshots', testMatch: 'screenshots.ts' },
  ],
  // The specs share two screens and one keyboard focus.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
