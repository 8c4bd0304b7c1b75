import { customerFields, defineResource, phone, uniqueName } from '../define';

export default defineResource({
  name: 'shipper',
  label: { en: 'Shipper', id: 'Pengirim' },
  idPrefix: 'SP',
  menu: { group: 'master-transactions', icon: 'factory', order: 10 },
  usedIn: { resource: 'transaction', filter: 'shipper' },
  fields: { name: uniqueName(), phone: phone(), ...customerFields() },
});
