import { Button, type ButtonProps } from '@mui/material';
import { useEffect, useRef } from 'react';
import { useFormState } from 'react-hook-form';

const FAILED_INPUT = '.Mui-error :is([role=spinbutton], input:not([aria-hidden], [type=color]), textarea)';

/** After a submit, it moves the focus to the first wrong input. Otherwise it takes back the focus that it lost while disabled. */
export function SubmitButton(props: ButtonProps) {
  const { isSubmitting, submitCount } = useFormState();
  const button = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (isSubmitting || submitCount === 0) return;
    const wrong = button.current?.form?.querySelector('.MuiAlert-root, .Mui-error');
    wrong?.scrollIntoView({ block: 'center' });
    wrong?.parentElement?.querySelector<HTMLElement>(FAILED_INPUT)?.focus();
    if (document.activeElement === document.body) button.current?.focus({ preventScroll: true });
  }, [isSubmitting, submitCount]);

  return <Button ref={button} type="submit" variant="contained" loading={isSubmitting} {...props} />;
}
