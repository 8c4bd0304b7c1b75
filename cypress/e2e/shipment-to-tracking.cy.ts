import { admin } from '../pages/admin';
import { form } from '../pages/form';
import { site } from '../pages/site';

it('a shipment reaches the tracking page', () => {
  admin.signIn('transactions/transaction-create');
  admin.create('shipper', { name: 'PT Kopi Nusa Jaya' });
  admin.create('consignee', { name: 'Toko Makmur Jaya' }).then(({ id }: { id: number }) => {
    admin.create('consignee_address', { consignee_id: id, address: 'Jl. Merdeka 1 Jaya' });
  });

  form.fill('bl', 'HLN0001');
  form.choose('shipper_id', 'PT Kopi Nusa Jaya');
  form.choose('consignee_id', 'Toko Makmur Jaya');
  form.choose('consignee_address_id', 'Jl. Merdeka 1 Jaya');
  form.choose('cargo_type_id', 'General');
  form.typeDay('etd', '05012026');
  form.typeDay('eta', '19012026');
  form.submit();

  admin.addToTable();
  form.choose('shippment_status_id', 'Departed');
  form.saveModal();
  admin.control('Publish TRA0001').click();
  admin.toast('Data berhasil dipublish').should('be.visible');

  site.track('hln 0001');
  site.summary().should('contain', 'Departed');
  site.information().should('contain', '19 Jan 2026');
});
