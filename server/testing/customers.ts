import { randomUUID } from 'node:crypto';
import { addStatus, createParties, inDays } from './shipments';

export const keyIn = (url) => new URL(url).searchParams.get('key');

/** A consignee with these values, its shipper, and what a test does with the two. */
export async function createCustomer(admin, values = {}) {
  const parties = await createParties(admin, randomUUID().slice(0, 6));
  const consignee = await admin.update('consignee', parties.consignee, values);
  const link = async (call = 'customer_link', role = 'consignee') =>
    (await admin.post(`${role}/${call}/${parties[role]}`)).data.url;
  return {
    ...parties,
    name: consignee.name,
    link,
    key: async (call?, role?) => keyIn(await link(call, role)),
    ship: (bl, input = {}) =>
      admin.create('transaction', {
        ...parties,
        bl,
        publish: 1,
        etd: inDays(-100),
        eta: inDays(10),
        ...input,
      }),
    deliver: (shipment, day) =>
      addStatus(admin, shipment, 'Delivered', `${day}T00:00`, {
        consignee_address_id: parties.consignee_address,
        notify: 0,
      }),
  };
}
