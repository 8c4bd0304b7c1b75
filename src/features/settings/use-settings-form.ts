import { useEffect, useRef, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { ApiError } from '../../../contract/api-error';
import { SETTINGS_TEXTS } from '../../../i18n/settings';
import type { Values } from '../../../resources/define';
import { asText } from '../../../resources/define/fields/field-type';
import setting from '../../../resources/website/setting';
import { useApi, useTexts, useToast } from '../../providers';
import type { Draft } from '../../providers/session';
import { useSetLanguage } from '../../providers/use-language';
import { useRescue } from '../../resource/form/use-rescue';
import { useFormControl } from '../../ui/form/Form';
import { useLeaveGuard } from '../../ui/use-discard';
import { formValue, storedValues, type Setting } from './setting-inputs';

type ByKey = Record<string, Setting>;

const isChanged = (row: Setting, values: Values) => (values[row.key] ?? '') !== (formValue(row) ?? '');

/**
 * One form over many settings. Each is a record of its own, so only those that were changed are sent, and one that is
 * refused does not hold back the others.
 */
export function useSettingsForm(rows: readonly Setting[]) {
  const api = useApi();
  const toast = useToast();
  const t = useTexts(SETTINGS_TEXTS);
  const setLanguage = useSetLanguage();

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

  /** Returns why the value was refused, if it was. */
  async function saveOne(row: Setting, value: unknown): Promise<string | undefined> {
    try {
      const data = { ...storedValues(row, value), version: row.version };
      const saved = (await api.update(setting.name, { id: row.id, data, meta: { isGeneratedForm: true } }))
        .data as Setting;
      adopt(saved);
      // What was typed while the call ran stays.
      if (form.getValues(row.key) === value) form.setValue(row.key, formValue(saved));
      // Whoever sets the company's language expects to see it, even if they had chosen another before.
      if (saved.kind === 'language') await setLanguage(asText(saved.value), 'company');
      return undefined;
    } catch (error) {
      if (!(error instanceof ApiError) || ![409, 413, 415, 422].includes(error.status)) throw error;
      if (error.status !== 409) return Object.values(error.fields).join(' ') || error.message;

      const theirs = (await api.getOne(setting.name, { id: row.id })).data as Setting;
      if (theirs.version === row.version) throw error;
      if ([formValue(row), value].includes(formValue(theirs))) return saveOne(theirs, value);
      adopt(theirs);
      return t('changedMeanwhile', { name: asText(theirs.updated_by), value: asText(theirs.value) });
    }
  }

  async function save(typed: Values) {
    const changed = Object.values(stored).filter((row) => isChanged(row, typed));
    const problems: Record<string, string> = {};
    for (const row of changed) {
      const problem = await saveOne(row, typed[row.key]);
      if (problem) problems[row.key] = problem;
    }
    const refused = Object.keys(problems).length;
    if (refused === 0) return toast.success('saved');
    if (refused < changed.length) toast.problem(t('someNotSaved'));
    return problems;
  }

  return { form, values, isDirty, save };
}
