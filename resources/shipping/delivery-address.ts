import { defineView } from '../define';
import consigneeAddress from './consignee-address';

/** Where cargo may be delivered: any consignee's active address. */
export default defineView(consigneeAddress, {
  name: 'delivery_address',
  label: { en: 'Delivery Address', id: 'Alamat Pengantaran' },
  idPrefix: consigneeAddress.idPrefix,
  permissions: { view: ['view delivery', 'update transaction'] },
  where: { status: 1 },
  hint: 'consignee_id',
});
