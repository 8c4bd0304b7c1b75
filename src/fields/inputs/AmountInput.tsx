import { InputAdornment, TextField } from '@mui/material';
import { useState } from 'react';
import { formatAmount, readTypedAmount, symbolOf, type AmountFormat } from '../../../contract/amount';
import { isObject } from '../../../contract/envelope';
import { useI18n, type I18n } from '../../providers';
import { asText, type InputProps } from '../browser-part';
import { useFieldProps, warningProps } from './use-field-props';

/** Reads a typed amount as the API takes it, or says what is wrong with it. */
export function readAmount(typed: string, format: AmountFormat, { t, language }: I18n) {
  const reading = readTypedAmount(typed, format, language);
  if ('decimal' in reading) return reading;
  const digits = { scale: format.scale };
  const example = formatAmount(format.scale > 0 ? '1250.5' : '1250', digits, language);
  const thousands = formatAmount(typed.replace(/\D/g, ''), { scale: 0 }, language);
  const problem =
    reading.problem === 'either'
      ? t('thousandsOrDecimals', { thousands, scale: format.scale })
      : t('notAnAmount', { example });
  return { problem };
}

/** An amount's digits as they stand in an input, without its symbol. */
export function amountDigits(value: unknown, format: AmountFormat, { language }: I18n): string {
  const text = formatAmount(asText(value), format, language);
  return text.replace(symbolOf(format, language), '').replace(/^- /, '-').trim();
}

/**
 * An amount, typed in the user's language. The form holds it as the API takes it. Text that is no amount is held as
 * `{ typed }`, because as a string, `1.250` would pass for a decimal.
 */
export function AmountInput({ format, ...props }: InputProps & { format: AmountFormat }) {
  const i18n = useI18n();
  const validate = (value: unknown) => {
    if (!isObject(value)) return undefined;
    const reading = readAmount(asText(value.typed), format, i18n);
    return 'problem' in reading ? reading.problem : undefined;
  };
  const { value, onChange, ...input } = useFieldProps(props, { validate });
  // What is typed stays as it is until the user leaves the input, or something else changes the value.
  const [draft, setDraft] = useState<{ typed: string; value: string }>();
  const isDraft = draft?.value === asText(value);
  const text = isObject(value)
    ? asText(value.typed)
    : isDraft
      ? draft.typed
      : amountDigits(value, format, i18n);

  function type(typed: string) {
    const reading = typed.trim() === '' ? { decimal: '' } : readAmount(typed, format, i18n);
    setDraft('decimal' in reading ? { typed, value: reading.decimal } : undefined);
    onChange('decimal' in reading ? reading.decimal : { typed });
  }

  const warning = 'warn' in props.field && !isObject(value) ? props.field.warn?.(asText(value)) : undefined;
  const position = format.currency ? 'start' : 'end';
  const symbol = symbolOf(format, i18n.language);
  const adornment = symbol && <InputAdornment position={position}>{symbol}</InputAdornment>;
  // A phone's number pads have no minus sign.
  const isNeverNegative = 'min' in props.field && Number(props.field.min) >= 0;
  return (
    <TextField
      {...input}
      {...warningProps(input, warning && i18n.label(warning))}
      value={text}
      onChange={(event) => type(event.target.value)}
      onBlur={() => setDraft(undefined)}
      autoComplete="off"
      slotProps={{
        htmlInput: { inputMode: isNeverNegative ? 'decimal' : 'text' },
        input: { [`${position}Adornment`]: adornment },
      }}
    />
  );
}
