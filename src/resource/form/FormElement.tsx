import Box, { type BoxProps } from '@mui/material/Box';
import { useEffect, useRef, type KeyboardEvent, type SubmitEvent } from 'react';
import { useLeaveGuard } from '../../ui/use-discard';
import type { RecordForm } from './use-record-form';

/** The `form` of a record. It leaves all checking to the server, and sends one save at a time. */
export function FormElement({ form, ...props }: { form: RecordForm } & Pick<BoxProps, 'sx' | 'children'>) {
  const submitter = useRef<HTMLElement>(null);
  useLeaveGuard(form.isDirty);

  // The button is disabled while it saves, which drops the keyboard's focus.
  useEffect(() => {
    if (!form.isSaving && document.activeElement === document.body)
      submitter.current?.focus({ preventScroll: true });
  }, [form.isSaving]);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    event.stopPropagation();
    submitter.current = event.nativeEvent.submitter;
    if (!form.isSaving && !form.isHeld) void form.save();
  }
  return <Box component="form" noValidate onSubmit={submit} onKeyDown={saveFromTextArea} {...props} />;
}

/** There, Enter starts a line, so Ctrl+Enter saves. */
function saveFromTextArea({ key, ctrlKey, metaKey, target, currentTarget }: KeyboardEvent) {
  const isOwnArea = target instanceof HTMLTextAreaElement && target.form === currentTarget;
  if (key === 'Enter' && (ctrlKey || metaKey) && isOwnArea) target.form?.requestSubmit();
}
