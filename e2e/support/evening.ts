import { expect } from '@playwright/test';

/** A GM's hands on the keyboard, with a count of the keys that they press. */
export class Hands {
  #keys = 0;

  constructor(gm) {
    this.gm = gm;
    this.keyboard = gm.page.keyboard;
  }

  /** A chord counts each of its keys. */
  async press(key) {
    this.#keys += key.split('+').length;
    await this.keyboard.press(key);
  }

  async type(text) {
    this.#keys += text.length;
    await this.keyboard.type(text);
  }

  /** Types a line and its faces, which the budgets leave out, and waits until it is accepted. */
  async line(text, faces = '', enter = 'Enter') {
    await expect(this.gm.command).toBeFocused();
    await this.type(text);
    await this.keyboard.type(faces);
    await this.press(enter);
    await expect
      .poll(() => this.gm.page.evaluate(() => document.getElementById('command')?.value ?? ''), text + faces)
      .toBe('');
  }

  /** Tabs forward until `target` has the focus, which must show. */
  async tabTo(target) {
    await expect(target).toBeAttached();
    const element = await target.elementHandle();
    for (let tabs = 0; !(await element.evaluate((one) => one === document.activeElement)); tabs++) {
      expect(tabs, `${target} should be within reach of Tab`).toBeLessThan(120);
      await this.press('Tab');
    }
    await expect(target).toHaveCSS('outline-style', 'solid');
    await expect(target).toBeInViewport();
  }

  /** Does something, checks that it took no more keys than its budget, and returns how many it took. */
  async within(budget, moment) {
    const before = this.#keys;
    await moment();
    expect(this.#keys - before).toBeLessThanOrEqual(budget);
    return this.#keys - before;
  }
}

/** With SHOTS set to a folder, each step of an evening leaves a picture of the GM window there. */
export async function photograph(gm, name) {
  if (process.env.SHOTS) await gm.page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });
}
