import { TextField as MuiTextField } from '@mui/material';
import { useId } from 'react';
import type { TextField } from '../../resources/define/fields/text';
import { useI18n } from '../providers';
import { asText, plainText, type BrowserPart, type InputProps } from './browser-part';
import { useFieldProps, warningProps } from './inputs/use-field-props';
import { useRepeatWarning } from './inputs/use-repeat-warning';
import { mapVersions, without } from './merge-lists';

const KEYBOARDS = {
  email: { type: 'email' },
  phone: { inputMode: 'tel' },
  digits: { inputMode: 'numeric' },
  link: { inputMode: 'url', autoCapitalize: 'none' },
  embed: { autoCapitalize: 'none' },
} as const;

const caretToEnd = (area: HTMLTextAreaElement | null) =>
  area?.setSelectionRange(area.value.length, area.value.length);

function Input(props: InputProps<TextField>) {
  const { field } = props;
  const input = useFieldProps(props);
  const { label } = useI18n();
  const id = useId();
  const list = field.suggestions && id;
  return (
    <>
      <MuiTextField
        {...input}
        {...warningProps(input, useRepeatWarning(props, asText(input.value).trim()))}
        {...(field.multiline && { multiline: true, minRows: 2, maxRows: 12, inputRef: caretToEnd })}
        autoComplete="off"
        // Text that cannot be changed is still there to be read and copied.
        {...(props.disabled && { disabled: false, required: false, variant: 'filled' })}
        slotProps={{
          htmlInput: { ...(field.format && KEYBOARDS[field.format]), readOnly: props.disabled, list },
          input: props.disabled ? { disableUnderline: true, sx: { borderRadius: 1 } } : undefined,
        }}
      />
      {list && (
        <datalist id={list}>
          {field.suggestions?.map(label).map((text) => (
            <option key={text} value={text} />
          ))}
        </datalist>
      )}
    </>
  );
}

export const textPart: BrowserPart<TextField> = {
  text: plainText,
  isFreeText: true,
  Input,
  Filter: (props) => <Input {...props} field={{ type: 'text', label: props.label }} />,
  // Their lines without those that I removed, and then those that I added.
  combine(versions, { multiline }) {
    const { base, mine, theirs } = mapVersions(versions, (value) =>
      value ? asText(value).trim().split('\n') : [],
    );
    return [...without(theirs, without(base, mine)), ...without(mine, base)].join(multiline ? '\n' : ' ');
  },
  isWide: (field) => Boolean(field.multiline),
};
