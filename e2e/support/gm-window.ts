import { expect } from '@playwright/test';

/** The GM window, found by role and name as a person would. */
export class GmWindow {
  constructor(page) {
    this.page = page;
    this.command = page.getByRole('textbox', { name: 'Command' });
    this.preview = page.getByRole('status', { name: 'Preview' });
    this.log = page.getByRole('log', { name: 'Dice log' });
    this.entries = this.log.getByRole('article');
    this.latest = this.entries.last();
    this.running = page.getByRole('region', { name: 'Running' });
    this.dialog = page.getByRole('dialog');
    this.alert = page.getByRole('alert');
  }

  button(name, within = this.page) {
    return within.getByRole('button', { name, exact: true });
  }

  field(name, within = this.page) {
    return within.getByLabel(name, { exact: true });
  }

  /** A character's card in the side strip. */
  card(name) {
    return this.page
      .getByRole('region', { name: /^(Party|In this scene)$/ })
      .getByRole('group', { name, exact: true });
  }

  /** Types each line and waits until it has been accepted. */
  async type(...lines) {
    for (const line of lines) {
      await this.command.fill(line);
      await this.command.press('Enter');
      await expect(this.command, `“${line}” should be accepted`).toHaveValue('');
    }
  }

  async go(view) {
    await this.button(view, this.page.getByRole('navigation')).click();
  }

  /** Adds to a list by its field and the button beside that. */
  async add(name, value) {
    await this.field(name).fill(value);
    await this.button(`Confirm: ${name}`).click();
    await expect(this.field(name)).toHaveValue('');
  }

  /** Edits a field in place. */
  async set(name, value, within = this.page) {
    const field = this.field(name, within);
    await field.fill(value);
    await field.blur();
  }
}
