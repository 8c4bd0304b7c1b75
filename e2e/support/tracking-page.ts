import { SELECT } from './selectors';

export class TrackingPage {
  constructor(readonly page) {}

  input = () => this.page.locator(SELECT.trackingInput);
  summary = () => this.page.locator(SELECT.trackingSummary);
  statuses = () => this.page.locator(SELECT.trackingStatuses);
  toast = (text) => this.page.locator(SELECT.toast, { hasText: text });
  line = (label) => this.page.locator(SELECT.trackingInformation).locator(`dt:text-is("${label}") + dd`);

  async search(number) {
    await this.page.goto('/track-shippment');
    await this.input().fill(number);
    await this.input().press('Enter');
  }
}
