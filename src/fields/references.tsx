import { Autocomplete, TextField } from '@mui/material';
import type { ReferencesField } from '../../resources/define/fields/references';
import { catalogue } from '../providers';
import type { Option } from '../providers/list-calls';
import { asText, plainText, type BrowserPart, type InputProps } from './browser-part';
import { useFieldProps } from './inputs/use-field-props';
import { useOptions } from './inputs/use-options';
import { mapVersions, mergeLists } from './merge-lists';

const TAGS_SHOWN = 3;

const chosenIn = (value: unknown): Option[] => (Array.isArray(value) ? value : []);

function Input(props: InputProps<ReferencesField>) {
  const { field, disabled } = props;
  const { value, onChange, ...fieldProps } = useFieldProps(props);
  const { options, autocomplete } = useOptions(catalogue.get(field.target), {});
  return (
    <Autocomplete
      {...autocomplete}
      multiple
      limitTags={TAGS_SHOWN}
      size="small"
      options={options}
      value={chosenIn(value)}
      onChange={(_event, chosen) => onChange(chosen)}
      disabled={disabled}
      renderInput={(input) => <TextField {...input} {...fieldProps} />}
    />
  );
}

export const referencesPart: BrowserPart<ReferencesField> = {
  text: plainText,
  Input,
  merge: (versions) => mergeLists(mapVersions(versions, chosenIn), ({ id }) => id),
  // Of a long list, such as a role's permissions, only the difference is worth reading.
  describeChange({ from, to }, { t }) {
    const [before = [], after = []] = [from, to].map((list) =>
      chosenIn(list).map(({ name }) => asText(name)),
    );
    const only = (key: 'added' | 'removed', list: string[], other: string[]) => {
      const names = list.filter((each) => !other.includes(each)).join(', ');
      return names && t(key, { names });
    };
    return [only('added', after, before), only('removed', before, after)].filter(Boolean).join('\n');
  },
  isTypedInImport: () => true,
  isWide: () => true,
};
