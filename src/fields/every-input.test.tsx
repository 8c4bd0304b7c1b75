import { fireEvent, render, waitFor } from '@testing-library/react';
import Big from 'big.js';
import fc from 'fast-check';
import { AdminContext, ResourceContextProvider } from 'react-admin';
import { expect, test } from 'vitest';
import { ApiError } from '../../contract/api-error';
import { sharedParts, toInput } from '../../resources/define/fields';
import { decimals } from '../../server/testing/decimals';
import { sharedServer } from '../../server/testing/test-server';
import { createProviders } from '../providers/create-providers';
import { ProfileContext } from '../providers/use-profile';
import { formValues } from '../resource/form/form-values';
import {
  choose,
  click,
  find,
  hasValue,
  input,
  pick,
  press,
  select,
  shows,
  signInTo,
  type,
} from '../testing/admin';
import { Form, useFormControl } from '../ui/form/Form';
import { browserPart } from '.';

// An upload goes by XMLHttpRequest, which in jsdom keeps the origin that the page started with.
const server = sharedServer({ env: { CORS_ORIGINS: 'http://localhost:3000' } });
const attach = async (name, file) => fireEvent.change(await input(name), { target: { files: [file] } });
const PHOTO = new File(['bytes'], 'photo.png');
const LINE = { type: 'rows', max: 3, fields: { line: { type: 'text', label: 'Line' } } };

/** For each type: its options, a stored record, how that shows, what the user does, and what is then sent. */
const CASES = {
  text: [{}, { x: 'Old' }, () => hasValue('x', 'Old'), () => type('x', 'New'), 'New'],
  integer: [{}, { x: 0 }, () => hasValue('x', '0'), () => type('x', ' 12 '), 12],
  decimal: [
    { unit: 'kg' },
    { x: '1250.50' },
    () => hasValue('x', '1,250.50'),
    () => type('x', '1.250,75'),
    '1250.75',
  ],
  money: [
    { currency: 'IDR' },
    { x: '2500000000.00' },
    () => hasValue('x', '2,500,000,000'),
    () => type('x', 'Rp 1.250.000'),
    '1250000',
  ],
  count: [{}, { x: 3 }, () => hasValue('x', '3'), () => type('x', 'many'), 'many'],
  toggle: [
    {},
    { x: 1 },
    async () => expect((await input('x')).checked).toBe(true),
    async () => fireEvent.click(await input('x')),
    0,
  ],
  day: [
    {},
    { x: '2026-08-17' },
    () => hasValue('x', '17/08/2026'),
    () => pick('x', '29/02/2028'),
    '2028-02-29',
  ],
  instant: [
    { zoneIn: 'zone' },
    { x: '2026-08-17T01:30:00Z', zone: 'Asia/Jayapura' },
    () => hasValue('x_time', '10:30'),
    () => pick('x_time', '23:05'),
    '2026-08-17T23:05:00+09:00',
  ],
  color: [{}, { x: '#112233' }, () => hasValue('x', '#112233'), () => type('x', ''), null],
  choice: [
    { choices: { sea: 'By sea', air: 'By air' } },
    { x: 'sea' },
    () => shows('By sea'),
    () => select(find('[role=combobox]'), 'By air'),
    'air',
  ],
  timeZone: [
    {},
    { x: 'Old/Zone' },
    () => hasValue('x', 'Old/Zone'),
    () => choose('x', 'Asia/Makassar'),
    'Asia/Makassar',
  ],
  emails: [
    {},
    { x: ['a@x.id', 'b@x.id'] },
    () => hasValue('x', 'a@x.id, b@x.id'),
    () => type('x', 'c@x.id d'),
    'c@x.id d',
  ],
  icon: [
    {},
    { x: 'ferry' },
    () => hasValue('x', 'ferry'),
    () =>
      choose('x', 'shield-check')
        .then(() => hasValue('x', 'shield-check'))
        .then(() => click('Icon list'))
        .then(() => click('handshake')),
    'handshake',
  ],
  password: [{}, { id: 1 }, () => shows('Leave it empty'), () => type('x', ' two words '), ' two words '],
  image: [
    {},
    { x: '/api/old.webp' },
    () => find('img[src="/api/old.webp"]'),
    () => attach('x', PHOTO),
    PHOTO,
  ],
  file: [
    { nameIn: 'name' },
    { x: 'stored', name: 'old.pdf' },
    () => hasValue('name', 'old.pdf'),
    () =>
      press('Clear')
        .then(() => attach('x', new File(['%PDF'], 'new.pdf')))
        .then(() => hasValue('name', 'new.pdf')),
    expect.not.stringMatching(/^stored$/),
  ],
  reference: [
    { target: 'port' },
    { x: 2, x_name: 'As stored' },
    () => hasValue('x', 'As stored'),
    () => choose('x', 'Sydney'),
    32,
  ],
  references: [
    { target: 'port' },
    { x: [{ id: 2, name: 'As stored' }] },
    () => shows('As stored'),
    () => choose('x', 'Sydney'),
    [2, 32],
  ],
  rows: [
    LINE,
    { x: [{ line: 'One' }] },
    () => hasValue('line', 'One'),
    () => click('Tambah').then(() => type('line', 'Two', 1)),
    [{ line: 'One' }, { line: 'Two' }],
  ],
};

/** Draws one input in a form whose submit the server refuses. Returns a function that gives what would be sent. */
async function draw(field, record, errors = { x: 'It is wrong.' }, locale = 'mixed') {
  signInTo(server);
  const providers = createProviders();
  providers.store.setItem('locale', locale);
  const profile = await providers.authProvider.loadProfile();
  const { Input } = browserPart(field);
  const sent = [];

  function Example() {
    const form = useFormControl(formValues([['x', field]], record));
    const refuse = (values) => (
      sent.push(toInput(field, values.x)),
      Promise.reject(new ApiError(422, { data: errors }))
    );
    return (
      <Form form={form} onSubmit={refuse}>
        <Input source="x" field={field} label="Label" />
        <button type="submit">Send</button>
      </Form>
    );
  }
  render(
    <AdminContext {...providers}>
      <ProfileContext value={profile}>
        <ResourceContextProvider value="transaction_status">
          <Example />
        </ResourceContextProvider>
      </ProfileContext>
    </AdminContext>,
  );
  return async () => {
    await click('Send');
    await shows('It is wrong.');
    return sent.at(-1);
  };
}

test.each(Object.keys(sharedParts))(
  'the input of a %s shows its value, sends the new one, and shows its error',
  async (name) => {
    const [options, record, showsStored, change, expected] = CASES[name];
    const send = await draw({ type: name, label: 'Label', ...options }, record);
    await showsStored();
    await change();
    expect(await send()).toEqual(expected);
  },
);

test.each([
  ['id', ',', { type: 'money', currency: 'IDR', scale: 2 }],
  ['id', ',', { type: 'decimal', scale: 6 }],
  ['en', '.', { type: 'decimal', scale: 3, unit: 'kg' }],
])(
  'in %s, any decimal is sent as it was typed, and again as it is then shown',
  async (locale, mark, field) => {
    const send = await draw({ ...field, label: 'Label' }, {}, undefined, locale);
    for (const decimal of fc.sample(decimals(field.scale), { seed: 20_261_229, numRuns: 8 })) {
      await type('x', decimal.replace('.', mark));
      expect(Big(await send()).toFixed(field.scale)).toBe(decimal);
      fireEvent.blur(await input('x'));
      const shown = (await input('x')).value;
      await type('x', '');
      await type('x', shown);
      expect(Big(await send()).toFixed(field.scale)).toBe(decimal);
    }
  },
);

test('an amount that could have thousands or decimals is not sent, and stays as it was typed', async () => {
  const send = await draw({ type: 'money', currency: 'IDR', label: 'Label' }, {});
  await type('x', '500.000');
  fireEvent.blur(await input('x'));
  await click('Send');
  await shows('For thousands');
  expect((await find('.MuiFormHelperText-root')).textContent).toBe(
    'For thousands, type 500,000. Decimals can have at most 2 digits.',
  );
  await hasValue('x', '500.000');

  await type('x', '500000');
  fireEvent.blur(await input('x'));
  await hasValue('x', '500,000');
  expect(await send()).toBe('500000');
});

test('clearing an optional file in a row keeps the rest of the row', async () => {
  const fields = { ...LINE.fields, receipt: { type: 'file', label: 'Receipt' } };
  const stored = { x: [{ line: 'Toll', receipt: 'stored', receipt_name: 'toll.pdf' }] };
  const send = await draw({ ...LINE, label: 'Label', fields }, stored);
  await press('Clear');
  expect(await send()).toEqual([{ line: 'Toll', receipt: '' }]);
});

test('a row that is added after one was removed is empty, and the focus stays among the rows', async () => {
  const send = await draw(
    { ...LINE, label: 'Label' },
    { x: [{ line: 'One' }, { line: 'Two' }] },
    { 'x.1.line': 'It is wrong.' },
  );
  await press('Remove Label 1');
  await hasValue('line', 'Two');
  expect(document.activeElement.ariaLabel).toBe('Remove Label 1');
  await click('Tambah');
  await waitFor(async () => expect(document.activeElement).toBe(await input('line', 1)));

  expect(await send()).toEqual([{ line: 'Two' }, { line: '' }]);
  expect((await input('line', 1)).ariaInvalid).toBe('true');
  await press('Remove Label 2');
  await press('Remove Label 1');
  await hasValue('line', '');
});
