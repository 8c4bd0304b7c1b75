import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { ApiError } from '../../../contract/api-error';
import { SETTINGS_TEXTS } from '../../../i18n/settings';
import type { Values } from '../../../resources/define';
import { asText, isBlank } from '../../../resources/define/fields/field-type';
import setting from '../../../resources/website/setting';
import { textOf } from '../../fields';
import { useApi, useI18n, useTexts, useToast } from '../../providers';
import type { Draft } from '../../providers/session';
import { useRescue } from '../../resource/form/use-rescue';
import { useFormControl } from '../../ui/form/Form';
import { useLeaveGuard } from '../../ui/use-discard';
import { formValue, storedValues, type Setting, type SettingInput } from './setting-inputs';

type ByKey = Record<string, Setting>;

const isChanged = (row: Setting, values: Values) => (values[row.key] ?? '') !== (formValue(row) ?? '');

/**
 * One form over many settings. Each is a record of its own, so only those that were changed are sent, and one that is
 * refused does not hold back the others.
 */
export function useSettingsForm(rows: readonly Setting[], inputs: readonly SettingInput[]) {
  const api = useApi();
  const toast = useToast();
  const i18n = useI18n();
  const t = useTexts(SETTINGS_TEXTS);

  const draft = useRef<Draft>(undefined);
  const rescued = useRescue([setting.name, 'all'], () => draft.current);
  const [stored, setStored] = useState<ByKey>(
    () => (rescued?.start as ByKey | undefined) ?? Object.fromEntries(rows.map((row) => [row.key, row])),
  );
  const form = useFormControl(
    rescued?.values ?? Object.fromEntries(rows.map((row) => [row.key, formValue(row)])),
  );
  const values: Values = useWatch({ control: form.control });
  const isDirty = Object.values(stored).some((row) => isChanged(row, values));
  useLeaveGuard(isDirty);
  useEffect(() => void (draft.current = isDirty ? { start: stored, values } : undefined));

  const adopt = (row: Setting) => setStored((all) => ({ ...all, [row.key]: row }));

  // An input into which nothing is typed shows what a colleague has saved since.
  const showNewer = useEffectEvent((row: Setting) => {
    const known = stored[row.key];
    if (!known || row.version <= known.version || isChanged(known, form.getValues())) return;
    adopt(row);
    form.setValue(row.key, formValue(row));
  });
  useEffect(() => rows.forEach((row) => showNewer(row)), [rows]);

  /** Returns why the value was refused, if it was. */
  async function saveOne(row: Setting, input: SettingInput, value: unknown): Promise<string | undefined> {
    const { key, field, max } = input;
    // The API takes these too, and then goes by a value of its own, which this page would not show.
    if (field.required && isBlank(value)) return t('isRequired', { name: i18n.label(field.label) });
    if (max !== undefined && Number(value) > max) return t('atMost', { max: i18n.formatNumber(max) });

    try {
      const params = {
        id: row.id,
        data: { ...storedValues(row, value), version: row.version },
        meta: { isGeneratedForm: true },
      };
      const saved = (await api.update(setting.name, params)).data as Setting;
      adopt(saved);
      // What was typed while the call ran stays.
      if (form.getValues(key) === value) form.setValue(key, formValue(saved));
      return undefined;
    } catch (error) {
      if (!(error instanceof ApiError) || ![409, 413, 415, 422].includes(error.status)) throw error;
      if (error.status !== 409) return Object.values(error.fields).join(' ') || error.message;

      const theirs = (await api.getOne(setting.name, { id: row.id })).data as Setting;
      if (theirs.version === row.version) throw error;
      if ([formValue(row), value].includes(formValue(theirs))) return saveOne(theirs, input, value);
      adopt(theirs);
      const words = theirs.kind === 'image' ? '' : textOf(key, field, { [key]: formValue(theirs) }, i18n);
      return t(words ? 'changedMeanwhile' : 'replacedMeanwhile', {
        name: asText(theirs.updated_by),
        value: words,
      });
    }
  }

  async function save(typed: Values) {
    const changed = inputs.flatMap((input) => {
      const row = stored[input.key];
      return row && isChanged(row, typed) ? { row, input } : [];
    });
    // The language goes last, so that all the errors of one save are in the same one.
    changed.sort((a, b) => Number(a.row.kind === 'language') - Number(b.row.kind === 'language'));

    const problems: Record<string, string> = {};
    for (const { row, input } of changed) {
      const problem = await saveOne(row, input, typed[row.key]);
      if (problem) problems[row.key] = problem;
    }
    const refused = Object.keys(problems).length;
    if (refused === 0) return toast.success('saved');
    if (refused < changed.length) toast.problem(t('someNotSaved'));
    return problems;
  }

  return { form, values, isDirty, save };
}
