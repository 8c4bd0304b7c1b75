import { defineView } from '../define';
import consignee from './consignee';

export default defineView(consignee, {
  name: 'delivery',
  label: { en: 'Delivery', id: 'Pengantaran' },
  idPrefix: consignee.idPrefix,
  menu: { group: 'master-transactions', icon: 'truck-delivery', order: 80 },
  detail: { fields: ['name'], children: ['consignee_address'] },
});
