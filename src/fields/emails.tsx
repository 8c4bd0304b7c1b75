import { TextField } from '@mui/material';
import { fold } from '../../contract/folding';
import type { EmailsField } from '../../resources/define/fields/emails';
import { asText, plainText, type BrowserPart, type InputProps } from './browser-part';
import { useFieldProps } from './inputs/use-field-props';
import { mapVersions, mergeLists } from './merge-lists';

/** A list as it was read, or the text that is being typed. */
const joined = (value: unknown) => (Array.isArray(value) ? value.join(', ') : asText(value));

/** One address with the name before it, as in `"Contoh, Sari" <sari@example.com>`, or a word. */
const ADDRESS = /(?:"[^"]*" *|[^\s,;<@][^,;<@]*)<[^>]*>|[^\s,;]+/g;

function Input(props: InputProps<EmailsField>) {
  const input = useFieldProps(props);
  const slotProps = { htmlInput: { inputMode: 'email', autoCapitalize: 'none' } } as const;
  return <TextField {...input} value={joined(input.value)} autoComplete="off" slotProps={slotProps} />;
}

export const emailsPart: BrowserPart<EmailsField> = {
  text: plainText,
  Input,
  merge: (versions) =>
    mergeLists(
      mapVersions(versions, (value) => joined(value).match(ADDRESS) ?? []),
      fold,
    ),
  isWide: () => true,
};
