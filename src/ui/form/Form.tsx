import { styled, type SxProps } from '@mui/material';
import { useRef, useState, type KeyboardEvent, type ReactNode, type SyntheticEvent } from 'react';
import { Form as AdminForm } from 'react-admin';
import { createFormControl, type FieldValues } from 'react-hook-form';
import { ApiError } from '../../../contract/api-error';
import { useAuth, useI18n } from '../../providers';

const StyledForm = styled(AdminForm)({});

export type FormControl<Values extends FieldValues = FieldValues> = ReturnType<typeof useFormControl<Values>>;

/** A form's state, for the component that draws the form. `initial` is read once, so a refetch never erases typing. */
export function useFormControl<Values extends FieldValues = FieldValues>(initial: Values) {
  const [form] = useState(() => ({
    ...createFormControl<FieldValues>({ defaultValues: initial }).formControl,
    initial,
  }));
  return form;
}

interface FormProps<Values extends FieldValues> {
  form: FormControl<Values>;
  id?: string;
  /** The fields whose errors have an input to stand under. Every key of the initial values unless given. */
  sources?: readonly string[];
  isBlocked?: boolean;
  /** It may throw, or return errors by source. */
  onSubmit?(values: Values): unknown;
  sx?: SxProps;
  children: ReactNode;
}

/** react-admin's `Form`, which here submits once at a time and shows whatever the submit throws. */
export function Form<Values extends FieldValues>(props: FormProps<Values>) {
  const { form, sources = Object.keys(form.initial), isBlocked, onSubmit, ...element } = props;
  const { errorMessage } = useI18n();
  const { session } = useAuth().auth;
  const isSubmitting = useRef(false);
  // react-admin resets the form to its record while it first renders, which would update our own components mid-render.
  // With `keepDefaultValues` it fills the form from the address, so a link could change values unnoticed.
  const [formControl] = useState(() => {
    const reset: typeof form.reset = (values, options) =>
      (options ? !options.keepDefaultValues : JSON.stringify(values) !== JSON.stringify(form.initial)) &&
      form.reset(values, options);
    return { ...form, reset };
  });

  function prepare(event: SyntheticEvent) {
    if (!(event.target instanceof Element) || event.target.parentElement !== event.currentTarget) return;
    if (isBlocked || isSubmitting.current) event.preventDefault();
    // Only the server can tell whether its errors still hold.
    else form.clearErrors();
  }

  async function submit(values: FieldValues) {
    if (isSubmitting.current) return undefined;
    isSubmitting.current = true;
    session.setSubmittingForm(form);
    try {
      return await onSubmit?.(values as Values);
    } catch (error) {
      const [status, fields] =
        error instanceof ApiError ? [error.status, Object.entries(error.fields)] : [0, []];
      const matched = fields.filter(([key]) => sources.includes(key.split('.')[0] ?? ''));
      const unmatched = fields.filter((each) => !matched.includes(each)).map(([, text]) => text);
      const message = fields.length > 0 ? unmatched.join(' ') : errorMessage(error);
      if (message) form.setError('root.serverError', { type: String(status), message });
      return Object.fromEntries(matched);
    } finally {
      isSubmitting.current = false;
      session.setSubmittingForm(undefined);
    }
  }

  return (
    <div style={{ display: 'contents' }} onSubmitCapture={prepare} onKeyDown={submitFromTextArea}>
      <StyledForm
        {...element}
        formControl={formControl}
        record={form.initial}
        onSubmit={submit}
        noValidate
        disableInvalidFormNotification
      />
    </div>
  );
}

/** In a text area Enter starts a line, so Ctrl+Enter submits. */
function submitFromTextArea({ key, ctrlKey, metaKey, target, currentTarget }: KeyboardEvent) {
  const isOwnArea = target instanceof HTMLTextAreaElement && target.form?.parentElement === currentTarget;
  if (key === 'Enter' && (ctrlKey || metaKey) && isOwnArea) target.form?.requestSubmit();
}
