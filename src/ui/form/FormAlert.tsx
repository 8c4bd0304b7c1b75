import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { useFormState } from 'react-hook-form';

/** Shows what went wrong with a submit, where no input does. `onConflict` is what it offers after a 409. */
export function FormAlert({ onConflict }: { onConflict?: ReactNode }) {
  const error = useFormState().errors.root?.serverError;
  const offer = error?.type === '409' && onConflict;
  if (!error) return null;
  return (
    <Alert severity={offer ? 'warning' : 'error'} sx={{ gridColumn: '1 / -1' }}>
      {error.message}
      {offer}
    </Alert>
  );
}
