import { expect } from '@playwright/test';

/** What the admin hands to customers: prints and WhatsApp texts. */

/** The print dialog would hold a test up, and WhatsApp is on another host. So both only note that they were asked. */
export const catchPopups = (page) =>
  page.addInitScript(() => {
    const open = window.open;
    window.open = (address, ...rest) => {
      if (address) return void (document.body.dataset.opened = address);
      const popup = open(address, ...rest);
      popup.print = () => popup.document.body.setAttribute('data-printed', '');
      return popup;
    };
  });

/** Presses Print, and gives the window with the sheet. */
export async function print(page, within = page) {
  const [sheet] = await Promise.all([
    page.waitForEvent('popup'),
    within.getByRole('button', { name: 'Print' }).click(),
  ]);
  await expect(sheet.locator('body')).toHaveAttribute('data-printed');
  return sheet;
}

/** Of a shipment whose parties have no phone number, the button opens WhatsApp at once. With `contact`, that one is chosen. */
export async function whatsAppText(page, contact?) {
  await page.getByRole('button', { name: 'WhatsApp' }).click();
  if (contact) await page.getByRole('menuitem', { name: contact }).click();
  return new URL(await page.locator('body').getAttribute('data-opened')).searchParams.get('text');
}
