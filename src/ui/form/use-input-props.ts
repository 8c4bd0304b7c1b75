import type { ReactNode } from 'react';
import { useInput } from 'react-admin';

/** Ties a MUI input to a value of the form around it. An error takes the place of the help. */
export function useInputProps(source: string, help?: ReactNode, parse?: (typed: string) => string) {
  const { field, fieldState } = useInput({ source, parse });
  return {
    name: source,
    value: field.value,
    onChange: field.onChange,
    error: fieldState.invalid,
    helperText: fieldState.error?.message ?? help,
  };
}
