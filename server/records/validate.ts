import { phrase } from '../../i18n/server/phrase';
import type { CheckResult } from '../../resources/define/definition';
import {
  emptyValue,
  initialValue,
  inputNames,
  isSame,
  parseField,
  sharedPart,
  type Fields,
} from '../../resources/define/fields';
import { Invalid, isBlank, type Values } from '../../resources/define/fields/field-type';
import { isReference } from '../../resources/define/fields/reference';
import { isFilled } from '../../resources/define/fields/rows';
import type { Resource } from '../../resources/define/resource';
import type { Row } from '../../resources/define/row';
import { memoise } from '../memoise';
import { isSystem } from './core/actor';
import { parseTyped, serverPart } from './fields';
import { computeCells } from './fields/computed';
import { entriesOf } from './fields/own-table';
import { bindFields, type BoundField } from './fields/server-part';
import { hasProblem, isValid, type Edit } from './core/edit';
import type { Writer } from './core/reader';
import { checkUnique } from './unique';

export interface Submission {
  before: Row | null;
  input: Values;
  restoredId?: number;
}

/**
 * Turns inputs into edits, each with all its problems. Fields are validated in the schema's order, so a field may
 * depend on those above it. Keys of an input that are not fields of the schema are ignored.
 */
export async function validate(
  writer: Writer,
  resource: Resource,
  submissions: readonly Submission[],
): Promise<Edit[]> {
  const edits = submissions.map(({ before, input, restoredId }): Edit & Submission => {
    return { before, input, values: { id: restoredId, ...before }, changed: new Set(), problems: {} };
  });

  for (const bound of bindFields(resource)) {
    const parseInput = inputParserOf(bound);
    for (const edit of edits) parseInput(edit, writer);
    const part = serverPart(bound.field);
    if (part.resolve && edits.some((edit) => needsResolving(bound, edit)))
      await part.resolve(bound, writer, edits);
    for (const edit of edits) renameUploadProblem(bound, edit);
  }
  if (resource.instructions) for (const edit of edits) parseInstructions(resource.instructions, writer, edit);
  for (const edit of edits.filter(isValid)) {
    computeAgain(writer, resource, edit);
    Object.assign(edit.problems, problemsIn(resource.check?.(edit.values)));
  }
  for (const names of resource.unique ?? [])
    await checkUnique(writer, resource, names, edits.filter(isValid));
  return edits;
}

/** A stored value stays valid unless it changes, or the field or the parent within which it was chosen does. */
function needsResolving({ resource, name, field }: BoundField, { before, changed }: Edit): boolean {
  const within = isReference(field) ? field.within : undefined;
  return !before || [name, within, resource.parent?.field].some((each) => each && changed.has(each));
}

/** Gives `check` and the rules the computed values that the record will have. Blank rows are not stored, so they do not count. */
function computeAgain(writer: Writer, resource: Resource, { values }: Edit): void {
  const computed = writer.remember(resource, 'computedFields', () =>
    bindFields(resource).filter(({ field }) => field.compute),
  );
  if (computed.length === 0) return;
  const row = { ...values };
  for (const [name, field] of Object.entries(resource.fields))
    if ('fields' in field) row[name] = entriesOf(row[name]).filter(isFilled);
  for (const bound of computed) {
    computeCells(bound, writer, [row]);
    values[bound.name] = row[bound.name];
  }
}

/** One text for the whole record goes under `record`. No field is named `id`, so an object with that key is a label. */
function problemsIn(result: CheckResult): Values {
  if (!result) return {};
  const isOneText = typeof result === 'string' || 'id' in result || ('key' in result && 'values' in result);
  return isOneText
    ? { record: result }
    : Object.fromEntries(Object.entries(result).filter(([, problem]) => problem));
}

function parseInstructions(fields: Fields, writer: Writer, edit: Edit & Submission): void {
  edit.instructions = {};
  for (const [name, field] of Object.entries(fields)) {
    const value = isBlank(edit.input[name])
      ? initialValue(field)
      : parseField(field, edit.input[name], writer);
    if (value instanceof Invalid) for (const { phrase } of value.problems) edit.problems[name] = phrase;
    else edit.instructions[name] = value;
  }
}

/** A file's error goes under the name of the form part that carries it. */
function renameUploadProblem({ name, field }: BoundField, { problems }: Edit): void {
  const problem = problems[name];
  if (!problem || !field.sendAs || !sharedPart(field).multipart) return;
  problems[field.sendAs] = problem;
  delete problems[name];
}

const inputParserOf = memoise(({ name, field }: BoundField) => {
  const names = inputNames(name, field);
  const { writeOnly, sheet } = sharedPart(field);
  const { withStored } = serverPart(field);
  const startsAsNull = emptyValue(field) === null && initialValue(field) === null;
  // An import has no passwords, images or files, and a restore has no passwords, so somebody has to add them later.
  const isAddedLater = sheet === null && !('fields' in field);
  // A field that only some records have may have become needed since one was deleted, as by a merge of two statuses.
  const isRequired = ({ source }: Writer) =>
    field.required && !(source && isAddedLater) && !(source === 'restore' && field.when);
  const isWritable = ({ actor, source }: Writer) => !field.derived || isSystem(actor) || source === 'restore';

  return (edit: Edit & Submission, writer: Writer): void => {
    const { before, input, values, problems } = edit;
    const isShown = field.when?.(values, before ?? undefined) ?? true;
    const wasShown = before !== null && (field.when?.(before, before) ?? true);
    const key = isWritable(writer) ? names.find((each) => input[each] !== undefined) : undefined;
    const given = key === undefined ? undefined : input[key];
    const isSent = given !== undefined && !(writeOnly && before && isBlank(given));
    // An update skips a field that is not sent or is hidden, unless `when` has just shown or hidden it.
    if (before && (!isSent || !isShown) && isShown === wasShown) return;

    // Most fields of a new record are left out, and need no more work.
    if (!before && !isSent && startsAsNull && !field.required) {
      values[name] = null;
      return;
    }

    const empty = emptyValue(field);
    const completed = before && withStored ? withStored(given, before[name], field) : given;
    let value: unknown;
    if (!isShown) value = empty;
    else if (isSent) value = parseTyped(field.variant?.(values) ?? field, completed, writer);
    else value = before ? before[name] : initialValue(field);
    // A stored value may be sent back, even if the schema or the cleaning of text has since become stricter.
    const isStricter = value instanceof Invalid || (isShown && typeof given === 'string');
    if (isStricter && !field.variant && before && given === before[name]) return;
    if (value instanceof Invalid) {
      for (const problem of value.problems)
        problems[problem.at ? `${name}.${problem.at}` : name] = problem.phrase;
      values[name] = empty;
      return;
    }

    const isChanged = !isSame(field, value, before ? before[name] : empty);
    if (isChanged || !before) values[name] = value;
    if (isChanged) edit.changed.add(name);
    if (hasProblem(edit, name)) return;
    if (isRequired(writer) && isShown && isSame(field, value, empty))
      problems[name] = phrase('required', { field: field.label });
    else if (field.fixed && before && isChanged) problems[name] = phrase('fixed', { field: field.label });
  };
});
