import type { Values } from '../../../../resources/define/fields/field-type';
import type { Resource } from '../../../../resources/define/resource';
import type { Writer } from '../../../records/core/reader';
import { saveEdits, type Draft } from '../../../records/save';
import { InvalidRecords, Refusal, type Problems } from '../../../refusal';

export type Outcome = { id: number; isChanged: boolean; values: Values } | { problems: Problems };

/** Saves the valid drafts and returns the problems of the others. A refused save has written nothing. */
export async function saveEach(
  writer: Writer,
  resource: Resource,
  drafts: readonly Draft[],
): Promise<Outcome[]> {
  if (drafts.length === 0) return [];
  try {
    const edits = await saveEdits(writer, resource, drafts);
    return edits.map(({ values, changed }) => ({
      id: Number(values.id),
      isChanged: changed.size > 0,
      values,
    }));
  } catch (error) {
    if (error instanceof InvalidRecords) {
      const isRefused = (index: number) => Object.keys(error.problems[index] ?? {}).length > 0;
      const validDrafts = drafts.filter((_draft, index) => !isRefused(index));
      const saved = await saveEach(writer, resource, validDrafts);
      return drafts.map(
        (_draft, index) => (!isRefused(index) && saved.shift()) || { problems: error.problems[index] ?? {} },
      );
    }
    if (!(error instanceof Refusal)) throw error;
    if (drafts.length === 1) return [{ problems: { '': error.phrase } }];

    // A rule has refused the whole list without naming a record, so each half is tried on its own.
    const half = Math.ceil(drafts.length / 2);
    return [
      ...(await saveEach(writer, resource, drafts.slice(0, half))),
      ...(await saveEach(writer, resource, drafts.slice(half))),
    ];
  }
}
