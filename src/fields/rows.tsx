import type { Values } from '../../resources/define';
import type { RowsField } from '../../resources/define/fields/rows';
import type { BrowserPart } from './browser-part';
import { blankRow, RowsInput, type PartOf } from './inputs/RowsInput';
import { textPart } from './text';

const entriesIn = (value: unknown): Values[] => (Array.isArray(value) ? value : []);

/** Takes the way to the other types' parts, because it is built from them and stands in the same table. */
export function createRowsBrowserPart(partOf: PartOf): BrowserPart<RowsField> {
  return {
    // Each entry reads as its first field, or as all of them where they are only text.
    text({ name, field, row, ...rest }) {
      const inner = Object.entries(field.fields);
      const read = inner.every(([, sub]) => partOf(sub).isFreeText) ? inner : inner.slice(0, 1);
      const texts = entriesIn(row[name]).map((entry) =>
        read
          .map(([key, sub]) => partOf(sub).text({ ...rest, name: key, field: sub, row: entry }))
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
