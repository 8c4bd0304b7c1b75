import { admin } from '../pages/admin';
import { form } from '../pages/form';
import { site } from '../pages/site';

it('a contact message gets its response', () => {
  site.sendMessage({
    name: 'Toko Makmur',
    email: 'toko@example.com',
    message: 'A quote to Makassar, please.',
  });
  site.toast('Message sent successfully').should('be.visible');

  admin.signIn('master-website/contact-us');
  admin.control('1 new').should('be.visible');
  admin.control('Edit C0001').click();
  form.pick('response', 'Closed');
  form.saveModal();
  admin.row('Closed').should('be.visible');
  admin.control('1 new').should('not.exist');
});
