import { loosen } from '../../../contract/folding';
import { STRING } from '../../../contract/json-schema';
import { labelText, spellingsOfLabel, type Label } from '../../../contract/label';
import { asText, declares, invalid, type FieldOptions, type SharedPart } from './field-type';

export interface ChoiceField extends FieldOptions {
  type: 'choice';
  /** The label of each value that may be stored. */
  choices: Record<string, Label>;
  default?: string;
  /** Empty means that nobody has chosen, so a merge takes a duplicate's value. Otherwise empty is a choice too. */
  takenInMerge?: boolean;
}

export const choice = declares<ChoiceField>('choice');

export const choicePart: SharedPart<ChoiceField, string> = {
  filter: 'text',
  initial: (field) => field.default,
  text: ({ name, field, row, language }) =>
    labelText(field.choices[asText(row[name])] ?? asText(row[name]), language),
  parse(input, field) {
    const known = Object.keys(field.choices);
    const given = typeof input === 'string' ? input.trim().toLowerCase() : undefined;
    return known.find((value) => value.toLowerCase() === given) ?? invalid('notChoice', field, { known });
  },
  jsonSchema: ({ choices }) => ({ ...STRING, enum: Object.keys(choices) }),
  sample: ({ choices }) => Object.keys(choices).at(-1),
  sheet: {
    write: (value, { field }, { language }) =>
      labelText(field.choices[String(value)] ?? String(value), language),
    read(text, { choices }) {
      const whose = (test: (spelling: string) => boolean) =>
        Object.entries(choices).filter(([value, label]) =>
          [value, ...spellingsOfLabel(label)].map(loosen).some(test),
        );
      const [exact] = whose((spelling) => spelling === loosen(text));
      // People shorten a choice, as in `IMP` for Import, which counts where it fits only one.
      const shortened = /^\p{L}{3,}\.?$/u.test(text)
        ? whose((spelling) => spelling.startsWith(loosen(text)))
        : [];
      return (exact ?? (shortened.length === 1 ? shortened[0] : undefined))?.[0] ?? text;
    },
  },
};
