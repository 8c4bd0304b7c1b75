import { PASSWORD } from '../server/testing/accounts';
import { picture, unzip } from '../server/testing/files';
import { expect, test } from './support/fixtures';

const WAYBILL = {
  name: '提单 – Surat Jalan é.pdf',
  mimeType: 'application/pdf',
  buffer: Buffer.from('%PDF-1.4 surat jalan'),
};
const photo = async (color) => ({
  name: 'image.jpg',
  mimeType: 'image/jpeg',
  buffer: await picture(color).jpeg().toBuffer(),
});

for (const timezoneId of ['America/Los_Angeles', 'Asia/Jakarta']) {
  test.describe(`with the browser in ${timezoneId}`, () => {
    test.use({ timezoneId });

    test('a shipment goes from the back office to the tracking page', async ({ page, admin, tracking }) => {
      await test.step('staff sign in', async () => {
        await page.goto('/admin/transactions/transaction-create');
        await expect(page.getByRole('heading', { name: 'Login to Dashboard' })).toBeVisible();
        await admin.signIn('admin', PASSWORD);
      });

      await test.step('and record a shipment, adding its parties on the way', async () => {
        const form = admin.form('Transaction Create');
        await form.fill({ bl: 'MAEU203176301', invoice: 'INV/001/I/2026', remark: 'Green coffee' });
        await expect(form.input('consignee_address_id')).toBeDisabled();
        for (const [name, title, typed] of [
          ['shipper_id', 'Shipper', 'PT Kopi Nusa'],
          ['consignee_id', 'Consignee', 'Toko Makmur'],
          ['consignee_address_id', 'Consignee Address', 'Jl. Merdeka 1, Makassar'],
        ]) {
          await form.choose(name, typed, `Tambah ${title} "${typed}"`);
          await admin.save(admin.dialog(`Tambah ${title}`));
          await expect(form.input(name)).toHaveValue(typed);
        }
        await form.choose('shippment_method_id', 'Sea FCL');
        await form.choose('cargo_type_id', 'General');
        await form.typeDigits('etd', '01032026');
        await form.typeDigits('eta', '08032026');
        await form.submit();
        await expect(page).toHaveURL('/admin/transactions/1/transaction-update');
        await expect(admin.panel('Status')).toContainText('Belum ada status');
        await expect(admin.form('Transaction Update').input('etd')).toHaveValue('01/03/2026');
      });

      const files = [await photo('red'), await photo('blue'), WAYBILL];
      await test.step('add statuses with evidence', async () => {
        // The clocks of Los Angeles skip this very time.
        const delivered = await admin.add('Tambah Status', admin.panel('Transaction Status'));
        await delivered.typeDigits('date', '08032026');
        await delivered.typeDigits('date_time', '0230');
        await expect(delivered.field('consignee_address_id')).toHaveCount(0);
        await delivered.choose('shippment_status_id', 'Delivered');
        await delivered.choose('shippment_detail_id', 'Proof');
        await delivered.choose('consignee_address_id', 'Jl. Merdeka');
        for (const [at, file] of files.entries()) {
          if (at > 0) await delivered.button('Tambah').click();
          await delivered.input('file').setInputFiles(file);
          await expect(delivered.input('name').nth(at)).toHaveValue(file.name);
        }
        await expect(delivered.root.locator('img')).toHaveCount(2);
        await admin.save(delivered);

        const backDated = await admin.add('Tambah Status', admin.panel('Transaction Status'));
        await backDated.typeDigits('date', '01032026');
        await backDated.typeDigits('date_time', '0015');
        await backDated.choose('shippment_status_id', 'Departed');
        await backDated.choose('port_id', 'idtpp', 'Tanjung Priok');
        await admin.save(backDated);

        await expect(admin.panel('Status').getByRole('listitem')).toContainText([
          /Delivered.*Current.*8 Mar 2026, 02:30 WIB/,
          /Departed.*1 Mar 2026, 00:15 WIB/,
        ]);
        await expect(admin.rows()).toContainText([
          /8 Mar 2026, 02:30 WIB.*Download/,
          /Tanjung Priok.*Tidak ada Evidence/,
        ]);
        const reopened = await admin.edit('TS0001', 'Edit Status');
        await expect(reopened.input('date')).toHaveValue('08/03/2026');
        await expect(reopened.input('date_time')).toHaveValue('02:30');
        await page.keyboard.press('Escape');
      });

      await test.step('get the evidence back', async () => {
        const single = await admin.download(() => admin.panel('Status').getByText(WAYBILL.name).click());
        expect(single).toEqual({ name: WAYBILL.name, bytes: WAYBILL.buffer });

        await admin.rows().first().getByRole('button', { name: 'Download' }).click();
        const ofStatus = await admin.download(() => admin.answer('Ya, Download'));
        expect(await unzip(ofStatus.bytes)).toEqual({
          'image.jpg': files[0].buffer,
          'image (2).jpg': files[1].buffer,
          [WAYBILL.name]: WAYBILL.buffer,
        });

        await page.getByRole('button', { name: 'Download Evidence' }).click();
        const ofShipment = await admin.download(() => admin.answer('Ya, Download'));
        expect(ofShipment.name).toBe('Evidence TRA0001 MAEU203176301.zip');
        expect(Object.keys(await unzip(ofShipment.bytes))).toHaveLength(3);
        await expect(admin.toast('Download Berhasil')).toBeVisible();
      });

      await test.step('and publish it', async () => {
        await page
          .getByRole('navigation', { name: 'Main menu' })
          .getByRole('link', { name: 'Transactions' })
          .click();
        await expect(admin.rows()).toContainText([
          /TRA0001.*PT Kopi Nusa.*MAEU203176301.*1 Mar 2026.*8 Mar 2026.*Sea FCL/,
        ]);
        await admin.action('Publish TRA0001').click();
        await expect(admin.toast('Data berhasil dipublish')).toBeVisible();
        await page.getByRole('button', { name: 'Administrator' }).click();
        await page.getByRole('menuitem', { name: 'Keluar' }).click();
        await expect(page).toHaveURL('/admin/login');
      });

      await test.step('a visitor finds it by either number', async () => {
        await tracking.search(' maeu 203 176 301 ');
        await expect(tracking.toast('Shippment berhasil ditemukan')).toBeVisible();
        await expect(tracking.summary()).toHaveText(/Delivered\s*02:30 WIB\s*Delivered\s*8 Mar 2026$/);

        await tracking.search('INV/001/I/2026');
        await expect(tracking.line('B/L Number')).toHaveText('MAEU203176301');
        await page.reload();
        await expect(tracking.line('Invoices')).toHaveText('INV/001/I/2026');
        await expect(tracking.line('Remark')).toHaveText('Green coffee');
        await expect(tracking.line('ETD')).toHaveText('1 Mar 2026');
        await expect(tracking.line('ETA')).toHaveText('8 Mar 2026');
        await expect(tracking.statuses()).toContainText([
          /Delivered.*8 Mar 2026, 02:30 WIB.*Jl. Merdeka 1/,
          /Departed.*1 Mar 2026, 00:15 WIB.*Tanjung Priok/,
        ]);
      });
    });
  });
}
