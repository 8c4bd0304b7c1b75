import type { ImportOptions } from '../../../../contract/calls/spreadsheets';
import { isPlaceholder } from '../../../../contract/tracking-number';
import { fieldOf } from '../../../../resources/define/resource';
import { saysNoValue } from '../cells/placeholders';
import type { Entry } from './entries';
import { nameKey } from './name-keys';
import { Missing } from './names';
import { warnOfPlaceholder } from './read-cell';
import type { Run } from './run';

/** Corrects the names that a file gives for references, before any is looked up or created. */

/** Applies the user's answers to "did you mean". `names` has, by field, what each name in the file stands for. */
export function replaceNames(entries: readonly Entry[], names: ImportOptions['names'] = {}): void {
  for (const [field, answers] of Object.entries(names)) {
    const meant = new Map(Object.entries(answers).map(([written, name]) => [nameKey(written), name]));
    const replace = (name: unknown) => (typeof name === 'string' && meant.get(nameKey(name))) || name;
    for (const { values } of entries) {
      const value = values[field];
      if (Object.hasOwn(values, field))
        values[field] = Array.isArray(value) ? value.map(replace) : replace(value);
    }
  }
}

/** Empties the references that say `TBA` or the like, unless a record has that name. A shipment's B/L never counts as one. */
export function dropPlaceholderNames(
  { sources, writer, findings, find, findName }: Run,
  entries: readonly Entry[],
): void {
  for (const { column, heading = null } of sources) {
    const { name, valueField } = column;
    if (!('target' in valueField)) continue;
    const target = writer.catalogue.get(valueField.target);
    const isNumbered = 'lookup' in fieldOf(target, target.title);
    for (const { values, line } of entries) {
      const isKept = (text: unknown) => {
        if (typeof text !== 'string' || !(isNumbered ? isPlaceholder : saysNoValue)(text)) return true;
        if (
          !isNumbered &&
          !((column.entryKey ? findName(valueField, text) : find(name, values)) instanceof Missing)
        )
          return true;
        warnOfPlaceholder(text, (warning) => findings.warn(line.number, heading, warning));
        return false;
      };
      const value = values[name];
      if (Array.isArray(value)) values[name] = value.map((each) => (isKept(each) ? each : null));
      else if (!isKept(value)) values[name] = null;
    }
  }
}
