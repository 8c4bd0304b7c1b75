import type { Field, Values } from '../../resources/define';
import { filterKindOf } from '../../resources/define/fields';
import type { RowsField } from '../../resources/define/fields/rows';
import type { BrowserPart } from './browser-part';
import type { PartOf } from './inputs/RowInputs';
import { blankRow, RowsInput } from './inputs/RowsInput';
import { textPart } from './text';

const entriesIn = (value: unknown): Values[] => (Array.isArray(value) ? value : []);

/** Takes the way to the other types' parts, because it is built from them and stands in the same table. */
export function createRowsBrowserPart(partOf: PartOf): BrowserPart<RowsField> {
  return {
    // Each entry reads as its first field. If that is a text, its other words and its dates follow.
    text({ name, field, row, ...rest }) {
      const inner = Object.entries(field.fields);
      const isDate = (sub: Field) => filterKindOf(sub) === 'date';
      const follows = (sub: Field) =>
        (partOf(sub).isFreeText || 'choices' in sub || isDate(sub)) && sub.form !== false;
      const startsWithText = inner[0] && partOf(inner[0][1]).isFreeText;
      const read = inner.filter(([, sub], at) => at === 0 || (startsWithText && follows(sub)));
      const texts = entriesIn(row[name]).map((entry) =>
        read
          .map(([key, sub], at) => {
            const text = partOf(sub).text({ ...rest, name: key, field: sub, row: entry });
            return text && at > 0 && isDate(sub) ? `${rest.i18n.label(sub.label)} ${text}` : text;
          })
          .filter(Boolean)
          .join(' / '),
      );
      return texts.filter(Boolean).join(', ');
    },
    historyText({ name, field, row, ...rest }) {
      const entryText = (entry: Values) =>
        Object.entries(field.fields)
          .map(([key, sub]) => {
            const { text, textInRowHistory = text } = partOf(sub);
            return textInRowHistory({ ...rest, name: key, field: sub, row: entry });
          })
          .filter(Boolean)
          .join(' ');
      return entriesIn(row[name]).map(entryText).join(', ');
    },
    Input: (props) => <RowsInput {...props} partOf={partOf} />,
    Filter: (props) => <textPart.Input {...props} field={{ type: 'text', label: props.label }} />,
    // Without entries, a form shows one empty row.
    toForm: (value, field) => (entriesIn(value).length > 0 ? value : [blankRow(field)]),
    isTypedInImport: () => true,
    isWide: () => true,
  };
}
