import { sql } from 'kysely';
import type { MergeReport } from '../../../contract/calls/merge';
import { displayId } from '../../../contract/display-id';
import { labelText, type Language } from '../../../contract/label';
import { asPhrase, type Problem } from '../../../i18n/server/phrase';
import { say } from '../../../i18n/server/say';
import { fieldText, sharedPart } from '../../../resources/define/fields';
import { asText, type Values } from '../../../resources/define/fields/field-type';
import { isReference } from '../../../resources/define/fields/reference';
import { fieldOf, type Resource } from '../../../resources/define/resource';
import type { Row } from '../../../resources/define/row';
import { insertRows } from '../../db/insert-rows';
import { authorise } from '../../records/core/actor';
import type { Writer } from '../../records/core/reader';
import { deleteTogether } from '../../records/delete';
import { restoredValue } from '../../records/fields';
import { leadsBackTo } from '../../records/fields/reference';
import { recordEvent } from '../../records/history';
import { readRow, readRows } from '../../records/read';
import { saveRecord } from '../../records/save';
import { InvalidRecords, Refusal } from '../../refusal';
import { findEqualRecords, findRepeated } from './equal-records';
import { moveReferences, referencesTo } from './move-references';
import { combineValues } from './values';

declare module '../../records/core/rules' {
  interface Rules {
    /** Runs before a merge moves anything, and in its preview too. */
    beforeMerge?(writer: Writer, merge: PlannedMerge): Promise<MergeNotes>;
  }
}

export interface PlannedMerge {
  keep: number;
  /** The duplicates. */
  ids: readonly number[];
  /** Staff accept that a link to the kept record then shows what the duplicates had. */
  keepsLink: boolean;
}

export interface MergeNotes {
  /** What staff should know before they merge. */
  warnings: readonly Problem[];
  /** `keepsLink` makes a difference to this merge. */
  canKeepLink?: boolean;
}

export interface MergeRequest {
  resource: string;
  keep: number;
  /** The duplicates. `keep` may be among them. */
  ids: readonly number[];
  keep_link?: boolean | 0 | 1;
  language: Language;
}

/** The ids of the records that a merge has moved or folded, by their resource. */
type Tally = Record<'moved' | 'folded', Map<Resource, Set<number>>>;

/** Makes one record of several: whatever refers to a duplicate then refers to the kept record, and the duplicates are deleted. */
export async function mergeRecords(writer: Writer, request: MergeRequest): Promise<MergeReport> {
  const { keep, language } = request;
  const resource = writer.catalogue.get(request.resource);
  authorise(writer.actor, resource, 'update');
  authorise(writer.actor, resource, 'delete');
  const ids = [...new Set(request.ids)].filter((id) => id !== keep);
  if (ids.length === 0) throw new Refusal(422, 'nothingToMerge');
  const kept = await readRow(writer, resource, keep);
  const duplicates = await readRows(writer, resource, ids);
  if (duplicates.length < ids.length) throw new Refusal(404, 'notFound');
  await checkPlaces(writer, resource, kept, duplicates);

  const notes: MergeNotes[] = [];
  for (const { beforeMerge } of writer.rulesFor(resource.table))
    if (beforeMerge)
      notes.push(await beforeMerge(writer, { keep, ids, keepsLink: Boolean(request.keep_link) }));

  const tally: Tally = { moved: new Map(), folded: new Map() };
  const { taken, dropped } = await mergeInto({ ...writer, source: 'merge' }, resource, keep, ids, tally);
  const repeated = await findRepeated(writer, resource, keep, tally.moved);
  const counted = (kind: keyof Tally) =>
    [...tally[kind]].map(([{ name, label }, { size }]) => ({
      resource: name,
      label: labelText(label, language),
      count: size,
    }));
  const inWords = ([name, row]: [string, Values]) => {
    const field = fieldOf(resource, name);
    return {
      field: name,
      label: labelText(field.label, language),
      value:
        sharedPart(field).sheet === null && !('fields' in field)
          ? '✓'
          : fieldText({ name, field, row, language, timeZone: writer.timeZone }),
    };
  };
  return {
    id: keep,
    moved: counted('moved'),
    folded: counted('folded'),
    repeated: repeated.map(({ referrer, ids: both }) => ({
      label: labelText(referrer.label, language),
      value: both.map((id) => displayId(referrer.idPrefix, id)).join(', '),
    })),
    taken: taken.map(inWords),
    dropped: dropped.map(inWords),
    warnings: notes.flatMap(({ warnings }) => warnings.map((each) => say(asPhrase(each), language))),
    can_keep_link: notes.some(({ canKeepLink }) => canKeepLink) ? 1 : 0,
  };
}

/** Records under different parents are no duplicates, and a record must not come to stand under itself. */
async function checkPlaces(
  writer: Writer,
  resource: Resource,
  kept: Row,
  duplicates: readonly Row[],
): Promise<void> {
  const { parent, table, idPrefix } = resource;
  if (parent && duplicates.some((row) => row[parent.field] !== kept[parent.field]))
    throw new Refusal(409, 'mergeAcrossParents', { parent: fieldOf(resource, parent.field).label });
  for (const [name, field] of Object.entries(resource.fields)) {
    if (!isReference(field) || field.target !== resource.name) continue;
    for (const { id } of duplicates)
      if (await leadsBackTo({ resource, table, name, field }, writer, kept.id, id))
        throw new Refusal(409, 'mergeIntoDescendant', { id: displayId(idPrefix, id), field: field.label });
  }
}

async function mergeInto(
  writer: Writer,
  resource: Resource,
  keep: number,
  ids: readonly number[],
  tally: Tally,
) {
  const count = (kind: keyof Tally, of: Resource, some: readonly number[]) => {
    if (some.length > 0) tally[kind].set(of, new Set([...(tally[kind].get(of) ?? []), ...some]));
  };
  for (const reference of referencesTo(writer, resource)) {
    const { referrer } = reference;
    for (const [survivor, ...equals] of await findEqualRecords(writer, reference, keep, ids)) {
      await mergeInto(writer, referrer, survivor, equals, tally);
      count('folded', referrer, equals);
    }
    count('moved', referrer, await moveReferences(writer, reference, keep, ids));
  }

  // Children follow their parent without a permission of their own, as they do when it is deleted.
  const { actor } = writer;
  const permissions = new Set([
    ...actor.permissions,
    ...resource.permissions.update,
    ...resource.permissions.delete,
  ]);
  const permitted: Writer = { ...writer, actor: { ...actor, permissions } };
  const duplicates = await readRows(writer, resource, ids);
  const combined = combineValues(resource, await readRow(writer, resource, keep), duplicates);
  // The duplicates go first, so that a unique value of theirs, such as a port's code, is free.
  await deleteTogether(permitted, resource, duplicates);
  await takeOver(permitted, resource, keep, combined.taken);
  await keepFormerNames(writer, resource, keep, duplicates);
  const names = duplicates.map((row) =>
    `${displayId(resource.idPrefix, row.id)} ${String(row[resource.title] ?? '')}`.trim(),
  );
  await recordEvent(writer, 'merge', resource.table, keep, { duplicates: { from: names.join('\n') } });
  return combined;
}

async function takeOver(
  writer: Writer,
  resource: Resource,
  id: number,
  taken: readonly [string, Values][],
): Promise<void> {
  const input = Object.fromEntries(
    taken.map(([name, row]) => [name, restoredValue(fieldOf(resource, name), row[name])]),
  );
  // As in a restore, the values were stored before, so an upload need not be new.
  await saveRecord({ ...writer, source: 'restore' }, resource, { id, input }).catch((error: unknown) => {
    if (!(error instanceof InvalidRecords)) throw error;
    throw new Refusal(409, 'cannotTakeOver', { reasons: error.problems.flatMap(Object.values) });
  });
}

/** The sheet that made a duplicate still has its name, and would make it again. */
async function keepFormerNames(
  writer: Writer,
  resource: Resource,
  keep: number,
  duplicates: readonly Row[],
): Promise<void> {
  const { table, title, hint = '', otherNames = '' } = resource;
  await writer.db
    .updateTable('former_name')
    .set({ record_id: keep })
    .where('resource', '=', table)
    .where(
      writer.dialect.inList(
        sql.ref('record_id'),
        duplicates.map(({ id }) => id),
      ),
    )
    .execute();
  const code = hint && 'unique' in fieldOf(resource, hint) ? hint : '';
  const rows = duplicates.flatMap((row) => {
    const others = [row[code], ...asText(row[otherNames]).split(/ *[,;] */)].map(asText).filter(Boolean);
    return [asText(row[title]), ...others].map((name) => ({
      resource: table,
      record_id: keep,
      former_id: row.id,
      name,
    }));
  });
  await insertRows(writer, 'former_name', rows);
}
