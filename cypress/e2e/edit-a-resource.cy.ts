import { admin } from '../pages/admin';
import { form } from '../pages/form';

it('sign in and edit a resource', () => {
  admin.signIn('master-transactions/cargo-type');
  admin.control('Edit CT0005').click();
  form.fill('name', 'Break Bulk');
  form.saveModal();
  admin.toast('Data berhasil disimpan').should('be.visible');
  admin.row('Break Bulk').should('be.visible');
});
