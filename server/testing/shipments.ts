import { randomUUID } from 'node:crypto';
import { addDays } from '../../contract/calendar-day';
import { dayIn } from '../../contract/instant';

/** A day counted from the company's today. */
export const inDays = (days) => addDays(dayIn(new Date(), 'Asia/Jakarta'), days);

/** A day as it is typed into a date picker. */
export const digitsOf = (day) => day.split('-').reverse().join('');

/** A shipper and a consignee with an address, as a transaction's input names them. */
export async function createParties(admin, suffix = randomUUID().slice(0, 6)) {
  const shipper = await admin.create('shipper', { name: `PT Kopi Nusa ${suffix}` });
  const consignee = await admin.create('consignee', { name: `Toko Makmur ${suffix}` });
  const address = await admin.create('consignee_address', {
    consignee_id: consignee.id,
    address: `Jl. Merdeka 1 ${suffix}`,
  });
  const cargo = await admin.named('cargo_type', 'General');
  return {
    shipper: shipper.id,
    consignee: consignee.id,
    consignee_address: address.id,
    cargo_type: cargo.id,
  };
}

export async function createShipment(admin, input = {}) {
  return admin.create('transaction', {
    ...(await createParties(admin)),
    etd: '2026-01-05',
    eta: '2026-01-19',
    ...input,
  });
}

export async function addStatus(admin, shipment, name, date, input = {}) {
  const status = await admin.named('shippment_status', name);
  return admin.create('transaction_status', {
    transaction_id: shipment.id,
    shippment_status_id: status.id,
    date,
    ...input,
  });
}

/** The key of a shipment's private link. */
export const keyOf = ({ share_url }) => new URL(share_url).searchParams.get('key');

export async function setSetting(admin, key, value) {
  return admin.update('setting', (await admin.read('setting', { search: key }))[0].id, { value });
}
