import { mdiEyeOffOutline, mdiEyeOutline } from '@mdi/js';
import TextField, { type TextFieldProps } from '@mui/material/TextField';
import { useState } from 'react';
import { IconAction } from '../../ui/IconAction';
import { useI18n } from '../../providers/use-i18n';

export function SecretField(props: TextFieldProps) {
  const { t } = useI18n();
  const [isShown, setShown] = useState(false);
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
    <TextField {...props} type={isShown ? 'text' : 'password'} slotProps={{ input: { endAdornment } }} />
  );
}
