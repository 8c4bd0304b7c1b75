import { expect } from '@playwright/test';
import { SELECT } from './selectors';

/** A record's form, in a modal or on a page. */
class Form {
  constructor(readonly root) {}

  field = (name) => this.root.locator(SELECT.field(name));
  input = (name) => this.root.locator(SELECT.input(name));
  button = (name) => this.root.getByRole('button', { name, exact: true });
  submit = () => this.root.locator(SELECT.submit).click();

  async fill(values) {
    for (const [name, value] of Object.entries(values)) await this.input(name).first().fill(value);
  }

  /** Types into a select, and takes the option that starts so. */
  async choose(name, typed, option = typed) {
    await this.input(name).fill(typed);
    const escaped = option.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
    await this.root
      .page()
      .locator(SELECT.option, { hasText: new RegExp(`^${escaped}`) })
      .first()
      .click();
  }

  /** Types a day as `17082026`, or a time as `1430`. */
  async typeDigits(name, digits) {
    await this.root.locator(SELECT.pickerStart(name)).click();
    await this.root.page().keyboard.type(digits);
  }
}

export class AdminPage {
  constructor(
    readonly page,
    readonly token,
  ) {}

  /** Opens a path under /admin, signed in already. */
  async open(path, token = this.token) {
    await this.page.goto('/robots.txt');
    await this.page.evaluate((value) => localStorage.setItem('token', value), token);
    await this.page.goto(`/admin/${path}`);
  }

  async signIn(username, password) {
    await this.page.locator(SELECT.username).fill(username);
    await this.page.locator(SELECT.password).fill(password);
    await this.page.locator(SELECT.submit).click();
  }

  toast = (text) => this.page.locator(SELECT.toast, { hasText: text });
  panel = (name) => this.page.getByRole('region', { name, exact: true });
  form = (panel) => new Form(this.panel(panel));
  dialog = (title) => new Form(this.page.getByRole('dialog', { name: title, exact: true }));
  filterPanel = () => new Form(this.page.getByRole('form', { name: 'Filters' }));
  rows = () => this.page.locator(SELECT.tableRow);
  action = (label) => this.page.locator(SELECT.labelled(label));
  confirmation = () => this.page.locator(SELECT.confirmation);
  answer = (name) => this.confirmation().getByRole('button', { name }).click();

  async add(title, within = this.page) {
    await within.getByRole('button', { name: 'Tambah', exact: true }).click();
    return this.dialog(title);
  }

  async edit(id, title) {
    await this.action(`Edit ${id}`).click();
    return this.dialog(title);
  }

  /** Saves a modal, and waits for it to close. */
  async save(dialog) {
    await dialog.submit();
    await expect(dialog.root).toHaveCount(0);
  }

  async delete(id) {
    await this.action(`Delete ${id}`).click();
    await expect(this.confirmation()).toContainText('Hapus data secara permanen?');
    await this.answer('Ya, Hapus');
  }

  async search(text) {
    await this.page.locator(SELECT.searchBox).fill(text);
    await this.page.keyboard.press('Enter');
  }

  /** Sets a column's filter. `type` gets the filter's form, to enter a value. */
  async filterBy(column, condition, type?) {
    await this.page.getByRole('button', { name: `Filter by ${column}`, exact: true }).click();
    const form = this.page.getByRole('form', { name: `Filter by ${column}` });
    await form.getByRole('combobox', { name: 'Condition' }).click();
    await this.page.getByRole('option', { name: condition, exact: true }).click();
    await expect(this.page.getByRole('listbox')).toHaveCount(0);
    await type?.(form);
    await form.getByRole('button', { name: 'Filter', exact: true }).click();
  }

  async download(start) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), start()]);
    const chunks = await (await download.createReadStream()).toArray();
    return { name: download.suggestedFilename(), bytes: Buffer.concat(chunks) };
  }
}
