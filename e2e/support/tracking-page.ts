import { SELECT } from './selectors';

/** Until then, a form that the server drew is submitted by the browser alone. */
export const hydrated = (page) => page.waitForFunction(() => history.scrollRestoration === 'manual');

export class TrackingPage {
  constructor(readonly page) {}

  input = () => this.page.locator(SELECT.trackingInput);
  summary = () => this.page.locator(SELECT.trackingSummary);
  statuses = () => this.page.locator(SELECT.trackingStatuses);
  toast = (text) => this.page.locator(SELECT.toast, { hasText: text });
  line = (label) => this.page.locator(SELECT.trackingInformation).locator(`dt:text-is("${label}") + dd`);

  async search(number) {
    await this.page.goto('/track-shippment');
    await hydrated(this.page);
    await this.input().fill(number);
    await this.input().press('Enter');
  }
}
