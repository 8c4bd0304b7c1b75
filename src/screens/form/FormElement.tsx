import Box, { type BoxProps } from '@mui/material/Box';
import type { SubmitEvent } from 'react';
import type { RecordForm } from './use-record-form';

/** The `form` of a record. It leaves all checking to the server, and sends one save at a time. */
export function FormElement({ form, ...props }: { form: RecordForm } & Pick<BoxProps, 'sx' | 'children'>) {
  function submit(event: SubmitEvent) {
    event.preventDefault();
    event.stopPropagation();
    if (!form.isSaving && !form.isHeld) void form.save();
  }
  return <Box component="form" noValidate onSubmit={submit} {...props} />;
}
