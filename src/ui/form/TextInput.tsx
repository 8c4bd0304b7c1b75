import { mdiEyeOffOutline, mdiEyeOutline } from '@mdi/js';
import { TextField, type TextFieldProps } from '@mui/material';
import { useState } from 'react';
import { useI18n } from '../../providers';
import { IconAction } from '../IconAction';
import { useInputProps } from './use-input-props';

/**
 * A text input that no schema describes. Emptied, it holds an empty text. With the type `password`, it has a button
 * that shows what is typed, and asks for the current password unless `autoComplete` says otherwise.
 */
export function TextInput({ source, helperText, ...props }: TextFieldProps & { source: string }) {
  const { t } = useI18n();
  const input = useInputProps(source, helperText, { parse: String });
  const [isShown, setShown] = useState(false);
  if (props.type !== 'password') return <TextField {...props} {...input} />;

  const endAdornment = (
    <IconAction
      label={t('showPassword')}
      icon={isShown ? mdiEyeOffOutline : mdiEyeOutline}
      aria-pressed={isShown}
      edge="end"
      onClick={() => setShown(!isShown)}
    />
  );
  return (
    <TextField
      autoComplete="current-password"
      {...props}
      {...input}
      type={isShown ? 'text' : 'password'}
      slotProps={{ input: { endAdornment } }}
    />
  );
}
