import { useEffect, useEffectEvent } from 'react';
import type { Values } from '../../../resources/define';
import { isInstant } from '../../../resources/define/fields/instant';
import { carriedValues, isReference } from '../../../resources/define/fields/reference';
import { useApi, useI18n } from '../../providers';
import type { FormControl } from '../../ui/form/Form';
import { clearedChoices, zonedTimes, type NamedFields } from './form-values';

/** Changes the fields that depend on one that the user changes. It watches the form, so it also works for custom inputs. */
export function useDependentFields(form: FormControl, fields: NamedFields, customInputs: object) {
  const api = useApi();
  const { timeZone } = useI18n();
  const set = (values: Values) => Object.entries(values).forEach(([key, value]) => form.setValue(key, value));

  /** A stock input gives only the id, without the values that our own select carries along. This loads them. */
  async function carriedWith(source: string): Promise<Values> {
    const [, field] = fields.find(([name]) => name === source) ?? [];
    const id = Number(form.getValues(source));
    if (!isReference(field)) return {};
    const options = id ? await api.getOptions(field.target, { ids: [id] }).catch(() => []) : [];
    const chosen = options.find((each) => each.id === id) ?? null;
    return Number(form.getValues(source)) === id ? carriedValues(source, field, chosen) : {};
  }

  const follow = useEffectEvent(async (source: string, before: Values, after: Values) => {
    // A time stays as the clock shows it when its port changes. Only a new record's untouched "now" stays now.
    const isTyped = (name: string) => 'id' in form.initial || after[name] !== form.initial[name];
    const rezoned = fields.filter(
      ([name, field]) => isInstant(field) && field.zoneIn === source && isTyped(name),
    );
    const onClock = { ...after, ...zonedTimes(rezoned, before, timeZone, false) };
    set({ ...clearedChoices(fields, before, after), ...zonedTimes(rezoned, onClock, timeZone, true) });

    if (source in customInputs && after[source] !== before[source]) set(await carriedWith(source));
  });

  useEffect(() => {
    let last = { ...form.getValues() };
    return form.subscribe({
      formState: { values: true },
      callback({ name }) {
        const before = last;
        last = { ...form.getValues() };
        // Without a name, a whole record was put into the form.
        if (name) void follow(name, before, last);
      },
    });
  }, [form]);
  return { carriedWith };
}
