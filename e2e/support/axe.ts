import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';

export async function expectAccessible(page, name, rules = {}) {
  // The usual mode opens a second page, which Electron cannot.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ rules }).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary}`),
  );
  expect.soft(found, `axe in ${name}`).toEqual([]);
}
