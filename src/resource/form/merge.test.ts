import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import role from '../../../resources/access/role';
import { reference, rows, text } from '../../../resources/define';
import transaction from '../../../resources/transactions/transaction';
import { merge } from './merge';

/** Returns the merged values of one field, and where the user was asked. */
function mergeField(name, base, mine, theirs, choice?, resource = transaction) {
  const asked = [];
  const decide = (conflict) => (asked.push(conflict), choice ?? 'theirs');
  const records = { base: { [name]: base }, mine: { [name]: mine }, theirs: { [name]: theirs } };
  const value = merge([[name, resource.fields[name]]], records, decide)[name];
  return { value, asked };
}

test('changes to different fields merge, each with the names that go with it', () => {
  const base = { bl: 'A', shipper_id: 1, shipper_name: 'One', vessel: null, version: 1 };
  const records = {
    base,
    mine: { ...base, shipper_id: 2, shipper_name: 'Two' },
    theirs: { ...base, bl: 'B', version: 2 },
  };
  const fields = ['bl', 'shipper_id', 'vessel'].map((name) => [name, transaction.fields[name]]);
  const merged = merge(fields, records, () => expect.unreachable());
  expect(merged).toEqual({ bl: 'B', shipper_id: 2, shipper_name: 'Two', vessel: null, version: 2 });
});

describe('one field', () => {
  test.each([
    ['the same change twice', 'bl', 'A', 'B ', 'B', 'B'],
    ['my change undone', 'bl', 'A', 'A', 'B', 'B'],
    ['emptied by me only', 'bl', 'A', null, 'A', null],
    [
      'an address added by each',
      'notify_emails',
      ['a@x.id'],
      'a@x.id, b@x.id',
      ['a@x.id', 'c@x.id'],
      ['a@x.id', 'c@x.id', 'b@x.id'],
    ],
    [
      'an address removed by me and one added by them',
      'notify_emails',
      ['a@x.id'],
      null,
      ['a@x.id', 'c@x.id'],
      ['c@x.id'],
    ],
  ])('%s needs no question', (_case, name, base, mine, theirs, value) => {
    expect(mergeField(name, base, mine, theirs)).toEqual({ value, asked: [] });
  });

  test('a permission given by each is given', () => {
    const [a, b, c] = [{ id: 1 }, { id: 2 }, { id: 3 }];
    expect(mergeField('permissions', [a], [a, b], [c], undefined, role)).toEqual({
      value: [c, b],
      asked: [],
    });
  });

  test('a line added by each is asked about, with both lines on offer', () => {
    const note = (choice) => mergeField('internal_note', 'Call', 'Call\nMine', 'Call\nTheirs', choice);
    expect(note('mine')).toMatchObject({ value: 'Call\nMine', asked: [{ combined: 'Call\nTheirs\nMine' }] });
    expect(note('theirs').value).toBe('Call\nTheirs');
    expect(note({ combined: 'Edited' }).value).toBe('Edited');
  });

  test.each([
    [
      'a line that the note has already',
      'Mon|Called',
      'Mon|Called|Tue|Called',
      'Mon|Called|Paid',
      'Mon|Called|Paid|Tue|Called',
    ],
    ['the same last line by both', 'Mon', 'Mon|Tue|Called', 'Mon|Wed|Called', 'Mon|Wed|Called|Tue|Called'],
    ['one of two equal lines removed', 'Called|Called', 'Called', 'Called|Called|Paid', 'Called|Paid'],
  ])('combining keeps every line, with %s', (_case, ...notes) => {
    const [base, mine, theirs, combined] = notes.map((note) => note.replaceAll('|', '\n'));
    expect(mergeField('remark', base, mine, theirs).asked).toMatchObject([{ combined }]);
  });

  test.each([
    ['two days', 'eta', '2026-01-19', '2026-01-20', '2026-01-21'],
    ['emptied and changed', 'bl', 'A', null, 'B'],
    ['filled in by both', 'shipper_id', null, 1, 2],
  ])('%s is asked about', (_case, name, base, mine, theirs) => {
    expect(mergeField(name, base, mine, theirs, 'mine')).toMatchObject({
      value: mine,
      asked: [{ name }],
    });
  });
});

describe('repeating rows', () => {
  /** `A/40HC/S1` is a container with its size and seal. Two letters are two boxes, and `A2` is a correction of `A`. */
  const rowsOf = (text) =>
    text.split(' ').map((row) => {
      const [number, size_type, seal] = row.split('/');
      return {
        number: number ? number[0].repeat(3) + number : null,
        size_type: size_type || null,
        seal: seal || null,
      };
    });
  function mergeBoxes(base, mine, theirs, choice?) {
    const { value, asked } = mergeField('containers', rowsOf(base), rowsOf(mine), rowsOf(theirs), choice);
    const text = value
      .map((row) => [row.number.slice(3), row.size_type, row.seal].join('/').replace(/\/+$/, ''))
      .join(' ');
    return [text, ...asked.map(({ name }) => name)];
  }

  test.each([
    ['different cells of one row', 'A', 'A/40HC', 'A//S1', 'A/40HC/S1'],
    ['a row added by each', 'A', 'A B', 'A C', 'A C B'],
    ['the first row added by each', '', 'B', 'C', 'C B'],
    ['the same row added by both', 'A', 'A B/40HC', 'A B//S1', 'A B/40HC/S1'],
    ['a row removed above the one that I changed', 'A B', 'A B/40HC', 'B', 'B/40HC'],
    ['a row removed by each', 'A B C', 'B C', 'A B', 'B'],
    ['the same row removed by both', 'A B', 'B/40HC', 'B', 'B/40HC'],
    ['a number corrected by me, and its seal added by them', 'A/40HC', 'A2/40HC', 'A/40HC/S1', 'A2/40HC/S1'],
    ['a number corrected by them, and its seal added by me', 'A B', 'A//S1 B', 'A2 B', 'A2//S1 B'],
    [
      'a number and a seal changed by me, and the size by them',
      'A/20GP',
      'A2/20GP/S1',
      'A/40HC',
      'A2/40HC/S1',
    ],
    ['the same correction by both', 'A', 'A2//S1', 'A2', 'A2//S1'],
    ['my correction, which they added as a new row', 'A', 'B', 'A B', 'B'],
    ['rows that they put in another order', 'A B', 'A/40HC B', 'B A C', 'B A/40HC C'],
    ['an empty row of mine', 'A', 'A/40HC ', 'A B', 'A/40HC B'],
    ['a number that is there twice', 'A A', 'A A/40HC', 'A//S1 A', 'A//S1 A/40HC'],
  ])('%s merge', (_case, base, mine, theirs, expected) => {
    expect(mergeBoxes(base, mine, theirs)).toEqual([expected]);
  });

  test.each([
    ['one cell', 'A', 'A/40HC/S1', 'A//S2', 'seal', 'A/40HC/S1', 'A/40HC/S2'],
    ['two corrections of a number', 'A/40HC', 'A2/40HC', 'A3/40HC', 'number', 'A2/40HC', 'A3/40HC'],
    [
      'a box that they replaced with one of its size',
      'A/40HC B/40HC',
      'A/40HC/S1 B/40HC',
      'B/40HC C/40HC',
      'containers',
      'B/40HC C/40HC A/40HC/S1',
      'B/40HC C/40HC',
    ],
    ['a box that they typed over', 'A', 'A//S1', 'C', 'containers', 'C A//S1', 'C'],
    ['a row that I removed and they changed', 'A B', 'B', 'A//S1 B', 'containers', 'B', 'A//S1 B'],
    ['a row that they removed and I changed', 'A B', 'A//S1 B', 'B', 'containers', 'B A//S1', 'B'],
  ])('%s is asked about', (_case, base, mine, theirs, name, ifMine, ifTheirs) => {
    expect(mergeBoxes(base, mine, theirs, 'mine')).toEqual([ifMine, name]);
    expect(mergeBoxes(base, mine, theirs, 'theirs')).toEqual([ifTheirs, name]);
  });

  test('no container is ever stored twice, and no new seal is lost without a question', () => {
    const row = fc.record({
      number: fc.constantFrom('AAA', 'AAB', 'ABA', 'CCC', 'DDD'),
      size_type: fc.constantFrom(null, '20GP'),
      seal: fc.constantFrom(null, 'S'),
    });
    const rows = fc.uniqueArray(row, { selector: ({ number }) => number, maxLength: 4 });
    const sealed = (list, side) => list.map((each) => ({ ...each, seal: each.seal && side + each.number }));
    const holds = (base, myRows, theirRows, choice) => {
      const [mine, theirs] = [sealed(myRows, 'mine'), sealed(theirRows, 'theirs')];
      const { value, asked } = mergeField('containers', sealed(base, 'base'), mine, theirs, choice);
      expect(new Set(value.map(({ number }) => number)).size).toBe(value.length);
      const seals = (list) => list.flatMap(({ seal }) => seal ?? []);
      if (asked.length === 0)
        expect(seals(value)).toEqual(expect.arrayContaining(seals([...mine, ...theirs])));
    };
    fc.assert(fc.property(rows, rows, rows, fc.constantFrom('mine', 'theirs'), holds), {
      seed: 14,
      numRuns: 2000,
    });
  });
});

describe('the legs of a route', () => {
  const fields = { port_id: reference('port', { label: 'Port' }), note: text({ label: 'Note' }) };
  const route = { fields: { legs: rows({ label: 'Legs', max: 9, fields }) } };
  /** `1a` is port 1 with the note a. */
  const legsOf = (legs) => legs.split(' ').map(([port, note = null]) => ({ port_id: Number(port), note }));
  const mergeLegs = (...versions) => mergeField('legs', ...versions.map(legsOf), 'mine', route);

  test.each([
    ['notes on two calls at one port', '1 2 1', '1a 2 1', '1 2 1b', '1a 2 1b'],
    ['a leg removed and one added', '1 2', '2', '1 2a 3', '2a 3'],
  ])('%s merge', (_case, base, mine, theirs, expected) => {
    expect(mergeLegs(base, mine, theirs)).toMatchObject({ value: legsOf(expected), asked: [] });
  });

  test.each([
    ['one of two calls at a port removed', '1a 2 1b', '2 1b', '1c 2 1b'],
    ['another of them removed by each', '1a 2 1b', '2 1b', '1a 2'],
    ['the first port replaced', '1 2', '3 2', '1 2a'],
    ['the route reversed', '1 2', '2 1', '1 2a'],
  ])('with %s, the user chooses a whole route', (_case, base, mine, theirs) => {
    expect(mergeLegs(base, mine, theirs)).toMatchObject({ value: legsOf(mine), asked: [{ name: 'legs' }] });
  });
});

describe("a document's file", () => {
  const awaited = { kind: 'Invoice', needed_by: null, file: null, name: null, shared: 0 };
  const mine = { ...awaited, file: 'a', name: 'mine.txt' };

  test('is chosen together with its name and its sharing, when both have attached one', () => {
    const theirs = { ...awaited, file: 'b', name: 'theirs.txt', shared: 1 };
    const { value, asked } = mergeField('documents', [awaited], [mine], [theirs], 'mine');
    expect([value, asked.length]).toEqual([[mine], 1]);
  });

  test('merges with a day that the other has given', () => {
    const { value, asked } = mergeField(
      'documents',
      [awaited],
      [mine],
      [{ ...awaited, needed_by: '2026-01-05' }],
    );
    expect([value, asked]).toMatchObject([[{ ...mine, needed_by: '2026-01-05' }], []]);
  });
});
