import { useState } from 'react';
import { ApiError } from '../../../contract/api-error';
import type { Values } from '../../../resources/define/fields/field-type';
import type { Resource } from '../../../resources/define/resource';
import type { Row } from '../../../resources/define/row';
import type { Patch, FormContext } from '../../fields/browser-part';
import { useConfirm, type Question } from '../../ui/use-confirm';
import { useApi, useReload } from '../../providers/use-api';
import { useProfile } from '../../providers/use-profile';
import { useToast } from '../../providers/use-toast';
import { applyPatch, changesIn, initialValues, mergeChanges, requestBodyOf } from './form-values';
import { useCounter } from '../../ui/use-counter';
import { useRescue, useRescued } from './use-rescue';

export interface RecordFormOptions {
  resource: Resource;
  /** The record to edit. It is read once: a later copy never replaces what is being typed. */
  record?: Row;
  /** What a new record's inputs start with. */
  initial?: Values;
  /** Values that are sent but have no input, such as the parent of a child table. */
  preset?: Values;
  preferred?: FormContext['preferred'];
  /** What to ask before a save. Any no leaves the form open as it is. */
  questions?(values: Values, changes: Values): Question[];
  /** Sends the form somewhere else than to the resource's `store`. */
  submit?(data: Values): Promise<unknown>;
  onSaved?(row?: Row): void;
}

export type RecordForm = ReturnType<typeof useRecordForm>;

/** The state of one form. Whatever goes wrong, the values stay as they were typed. */
export function useRecordForm({
  resource,
  record,
  initial,
  preset = {},
  preferred,
  questions,
  submit,
  onSaved,
}: RecordFormOptions) {
  const api = useApi();
  const toast = useToast();
  const reloadScreen = useReload();
  const { supportsField } = useProfile();
  const confirm = useConfirm();
  const fields = Object.entries({ ...resource.fields, ...resource.instructions }).filter(
    ([, field]) => !field.derived && field.form !== false && supportsField(field),
  );

  // A hidden instruction is not emptied: an ETA passes through its stored value while it is typed over.
  const storedFields = fields.filter(([name]) => name in resource.fields);
  const instructions = initialValues(fields.filter(([name]) => !(name in resource.fields)));
  const opening = (): Values => ({
    ...instructions,
    ...(record ?? { ...initialValues(fields), ...initial }),
    ...preset,
  });
  const [start, setStart] = useState(opening);
  const { key, rescued } = useRescued([resource.name, record?.id, preset]);
  const [values, setValues] = useState({ ...start, ...rescued });
  const [errors, setErrors] = useState<Record<string, string>>({});
  const [failure, setFailure] = useState<unknown>();
  const [isSaving, setSaving] = useState(false);
  const [isHeld, hold] = useCounter();
  const changes = changesIn(fields, start, values);
  useRescue(key, changes);
  const stored = record && start;
  const inputs = fields
    .filter(([name, field]) => !(name in preset) && (field.when?.(values, stored) ?? true))
    .map(([name, field]) => [name, field.variant?.(values) ?? field] as const);

  function restart(from: Values, onTop: Values = {}) {
    setStart({ ...instructions, ...from });
    setValues({ ...instructions, ...from, ...onTop });
  }

  async function attempt(work: () => Promise<void>) {
    setSaving(true);
    setErrors({});
    setFailure(undefined);
    try {
      await work();
    } catch (error) {
      showFailure(error);
    } finally {
      setSaving(false);
    }
  }

  /** A field's error goes under its input. Any other has nowhere to go, and is shown above the form. */
  function showFailure(error: unknown) {
    const byField = error instanceof ApiError ? Object.entries(error.fields) : [];
    const inputOf = (key: string) =>
      inputs.find(([name, { sendAs }]) => [name, sendAs].includes(key.split('.')[0]))?.[0];
    const placed = byField.flatMap(([key, message]) =>
      inputOf(key) ? [[key.replace(/^[^.]+/, inputOf(key) ?? ''), message]] : [],
    );
    const homeless = byField.filter(([key]) => !inputOf(key)).map(([, message]) => message);
    setErrors(Object.fromEntries(placed));
    if (byField.length === 0) setFailure(error);
    else if (homeless.length > 0) setFailure(new Error(homeless.join(' ')));
  }

  async function send(from: Values, typed: Values) {
    const data = requestBodyOf(fields, typed);
    if (submit) {
      await submit(data);
      toast.success('saved');
      void reloadScreen();
      return onSaved?.();
    }

    const { data: row } = record
      ? await api.update(resource.name, { id: record.id, data: { ...data, version: from.version } })
      : await api.create(resource.name, { data });
    toast.success(record ? 'saved' : 'created');
    // What was typed while the call ran stays.
    setStart({ ...typed, ...instructions, ...row });
    setValues((current) => ({ ...typed, ...instructions, ...row, ...changesIn(fields, typed, current) }));
    void reloadScreen();
    onSaved?.(row);
  }

  const latest = async () =>
    (await api.getOne(resource.name, { id: Number(record?.id), meta: { fresh: true } })).data;

  const surroundings: FormContext = { resource, recordId: record?.id, preferred, hold };

  return {
    surroundings,
    inputs,
    values,
    errors,
    failure,
    isSaving,
    isHeld,
    isDirty: isHeld || Object.keys(changes).length > 0,
    /** Somebody else saved the record since it was opened. */
    isOutdated: record !== undefined && failure instanceof ApiError && failure.status === 409,

    change(name: string, patch: Patch) {
      setValues((current) =>
        applyPatch(storedFields, current, typeof patch === 'function' ? patch(current) : patch, stored),
      );
      setErrors((current) =>
        Object.fromEntries(Object.entries(current).filter(([key]) => key.split('.')[0] !== name)),
      );
    },

    async save() {
      for (const question of questions?.(values, changes) ?? []) if (!(await confirm(question))) return;
      await attempt(() => send(start, values));
    },

    clear: () => restart(opening()),

    /** Gives up the typed changes for the stored record. */
    reload: () =>
      attempt(async () => {
        restart(await latest());
        void reloadScreen();
      }),

    /** Saves only the typed changes on top of the stored record, and keeps the other person's. */
    reapply: () =>
      attempt(async () => {
        const theirs = await latest();
        const mine = mergeChanges(fields, start, changes, theirs);
        restart(theirs, mine);
        await send(theirs, { ...theirs, ...mine });
      }),

    /** Takes over a change that this user made beside the form, unless another came between. */
    follow(row: Row) {
      setStart((current) => (row.version === Number(current.version) + 1 ? { ...current, ...row } : current));
    },
  };
}
