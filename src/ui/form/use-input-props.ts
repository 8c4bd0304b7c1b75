import type { ReactNode } from 'react';
import { useInput, type InputProps } from 'react-admin';

export type InputOptions = Pick<InputProps, 'parse' | 'validate'>;

/** Ties a MUI input to a value of the form around it. An error takes the place of the help. */
export function useInputProps(source: string, help?: ReactNode, options?: InputOptions) {
  const { field, fieldState } = useInput({ source, ...options });
  return {
    name: source,
    value: field.value,
    onChange: field.onChange,
    error: fieldState.invalid,
    helperText: textOf(fieldState.error?.message) ?? help,
  };
}

/** react-admin keeps the text of a `validate` function as JSON behind a marker. The server's errors are plain text. */
function textOf(message: string | undefined): string | undefined {
  const marker = '@@react-admin@@';
  return message?.startsWith(marker) ? JSON.parse(message.slice(marker.length)) : message;
}
