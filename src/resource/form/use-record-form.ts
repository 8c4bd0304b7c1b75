import { useEffect, useEffectEvent, useId, useMemo, useRef, useState } from 'react';
import { useCreate, useUpdate } from 'react-admin';
import { useFormState, useWatch } from 'react-hook-form';
import type { Row, Values } from '../../../resources/define';
import { inputFields, type Resource } from '../../../resources/define/resource';
import { showsToVisitors } from '../../fields/PrivateMark';
import { useI18n, useProfile, useToast } from '../../providers';
import { requestBody } from '../../providers/record-calls';
import type { Draft, RefusedEdit } from '../../providers/session';
import { useConfirm, type Question } from '../../ui';
import { useFormControl } from '../../ui/form/Form';
import { useCounter } from '../../ui/use-counter';
import { useLeaveGuard } from '../../ui/use-discard';
import { useCustom } from '../custom';
import { changesIn, formValues, withoutHidden } from './form-values';
import { useDependentFields } from './use-dependent-fields';
import { useRescue } from './use-rescue';

export interface RecordFormOptions {
  resource: Resource;
  /** The record to edit. A later copy never replaces what is being typed. */
  record?: Row;
  /** What a new record's inputs start with. */
  initial?: Values;
  /** The form starts with this edit's changes to the record, and says why they were not saved. */
  refused?: RefusedEdit;
  /** Values that are sent but have no input, such as the parent of a child table. */
  preset?: Values;
  /** For a select, by its field's name: the parent whose children it offers first. */
  preferred?: Record<string, number | undefined>;
  /** What to ask before a save. Any no leaves the form open as it is. */
  questions?(values: Values, changes: Values): Question[] | Promise<Question[]>;
  /** Sends the form's request body somewhere else than to the resource's `store`. */
  submit?(body: Values): Promise<unknown>;
  onSaved?(row?: Row): void;
}

export type RecordFormState = ReturnType<typeof useRecordForm>;

/** The controller of a generated form. Whatever goes wrong, the values stay as they were typed. */
export function useRecordForm(options: RecordFormOptions) {
  const { resource, record, initial, refused, preset = {}, preferred, questions, submit, onSaved } = options;
  const { t, errorMessage } = useI18n();
  const toast = useToast();
  const confirm = useConfirm();
  const { supportsField, hasExtension } = useProfile();
  const [create] = useCreate();
  const [update] = useUpdate();
  const customInputs = useCustom(resource.name)?.inputs ?? {};
  const before = formValues(inputFields(resource), record ?? {});
  const unsaved = changesIn(inputFields(resource), before, { ...before, ...refused?.data });
  const fields = inputFields(resource).filter(
    ([name, field]) =>
      (field.form !== false || name in { ...customInputs, ...unsaved }) && supportsField(field),
  );
  const storedFields = fields.filter(([name]) => name in resource.fields);

  const draft = useRef<Draft>(undefined);
  const rescued = useRescue([resource.name, record?.id, preset], () => draft.current);
  const [opened, setOpened] = useState(
    () => rescued?.start ?? formValues(fields, { ...(record ?? initial), ...preset }),
  );
  const form = useFormControl(rescued?.values ?? formValues(fields, { ...opened, ...unsaved }));
  const values: Values = useWatch({ control: form.control });
  const { isSubmitting } = useFormState({ control: form.control });
  const [isBlocked, blockSubmit] = useCounter();

  // A newer version that differs in none of the form's fields, as after publishing beside it, is no conflict.
  const live = record && record.version > Number(opened.version) && { ...opened, ...record };
  const start = live && Object.keys(changesIn(fields, opened, live)).length === 0 ? live : opened;
  const stored = record && start;
  const visible = (all: Values) => withoutHidden(fields, all, stored);
  const isDirty = isBlocked || Object.keys(changesIn(fields, visible(start), visible(values))).length > 0;

  // A refused edit stays open from page to page.
  useLeaveGuard(isDirty && !refused);
  const { carriedWith } = useDependentFields(form, storedFields, customInputs);
  useEffect(() => void (draft.current = isDirty ? { start, values } : undefined));

  const explain = useEffectEvent(({ error }: RefusedEdit) => {
    const message = `${t('notSaved')} ${error.status === 401 ? '' : errorMessage(error)}`;
    form.setError('root.serverError', { type: String(error.status), message });
    for (const name of Object.keys(unsaved))
      void carriedWith(name).then((carried) => form.setValues({ ...form.getValues(), ...carried }));
  });
  useEffect(() => refused && explain(refused), [refused]);

  /** Starts again from a stored record, with these changes on top. */
  function restart(from: Values, changes: Values = {}) {
    setOpened(formValues(fields, from));
    form.setValues(formValues(fields, { ...from, ...changes }));
  }

  // With nothing typed, the form shows a newer copy, as after a change to all the houses of a master.
  const [newer, setNewer] = useState<Values>();
  if (live && start !== live && !isDirty && !isSubmitting) {
    setOpened(formValues(fields, live));
    setNewer(formValues(fields, live));
  }
  useEffect(() => newer && form.setValues(newer), [form, newer]);

  async function send(data: Values): Promise<Row | undefined> {
    if (submit) return void (await submit(requestBody(resource, data)));
    const params = {
      id: record?.id,
      data: { ...data, version: start.version },
      meta: { isGeneratedForm: true },
    };
    return (await (record ? update : create)(resource.name, params, { returnPromise: true })) as Row;
  }

  async function save(typed: Values) {
    const shown = visible(typed);
    for (const question of (await questions?.(shown, changesIn(fields, start, shown))) ?? [])
      if (!(await confirm(question))) return;

    const data = Object.fromEntries(fields.map(([name]) => [name, shown[name] ?? null]));
    const row = await send(data);
    toast.success(record || submit ? 'saved' : 'created');
    // Another API may not answer with the whole record. What was typed while the call ran stays.
    const saved = { ...start, ...changesIn(storedFields, start, shown), ...row };
    restart(saved, changesIn(fields, typed, form.getValues()));
    onSaved?.(row);
  }

  const inputs = fields
    .filter(([name, field]) => !(name in preset) && (field.when?.(values, stored) ?? true))
    .map(([name, field]) => [name, field.variant?.(values) ?? field] as const);
  const marksPrivate =
    hasExtension('extra_fields') && storedFields.some(([, field]) => showsToVisitors(field));
  const context = useMemo(
    () => ({ preferred, blockSubmit, marksPrivate }),
    [preferred, blockSubmit, marksPrivate],
  );
  const parts = { id: useId(), resource, recordId: record?.id, form, fields, inputs, customInputs, context };
  return { ...parts, values, start, isDirty, isBlocked, isSubmitting, save, restart };
}
