/** Does through the API what the sample company lacks, so that a fixture has a row of every kind. Returns what users were given. */
export async function addStaffWork({ address, password }) {
  const headers = {};
  async function call(path, body) {
    const isJson = body && !(body instanceof FormData);
    const response = await fetch(`${address}/api/${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { ...headers, ...(isJson && { 'content-type': 'application/json' }) },
      body: isJson ? JSON.stringify(body) : body,
    });
    const { data, message } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${message} ${JSON.stringify(data)}`);
    return data;
  }
  function formWith(name, text, options) {
    const form = new FormData();
    if (options) form.set('options', JSON.stringify(options));
    form.set('file', new File([text], name));
    return form;
  }
  const keyIn = (url) => new URL(url).searchParams.get('key');
  headers.authorization = `Bearer ${(await call('auth/login', { username: 'admin', password })).token}`;

  const [{ id, bl, consignee_id, shipper_id }] = await call('transaction?state=open&publish=1');
  const { file_name } = await call('transaction/upload', formWith('packing-list.txt', '12 pallets'));
  const { share_url } = await call(`transaction/update/${id}`, {
    documents: [{ kind: 'Packing List', file: file_name, shared: 1 }],
    references: [{ kind: 'po', number: 'PO-7781' }],
    weight_kg: '1250.50',
    notify_emails: ['buyer@example.com'],
  });
  await call('transaction_note/store', { transaction_id: id, text: 'Call before delivery.' });
  await call('transaction/views', { name: 'Open', query: 'state=open', is_shared: 1 });

  // One waiting mail, with a change that is told and one that is not.
  const [{ id: rolled }] = await call('shippment_status?search=Rolled');
  await call('transaction_status/store', {
    transaction_id: id,
    shippment_status_id: rolled,
    date: new Date(),
  });
  await call(`transaction/update/${id}`, { eta: '2099-01-01', notify: 0 });

  const duplicate = await call('shipper/store', { name: 'PT Nama Lama' });
  await call('shipper/merge', { keep: shipper_id, ids: [duplicate.id] });
  const options = { commit: true, mapping: { name: 'Kode Muatan' } };
  const { import_id } = await call(
    'cargo_type/import',
    formWith('cargo.csv', 'Kode Muatan\nRotan\n', options),
  );
  const customer = await call(`consignee/customer_link/${consignee_id}`, {});

  return { at: new Date(), id, bl, key: keyIn(share_url), customerKey: keyIn(customer.url), import_id };
}
