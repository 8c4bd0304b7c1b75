import { mdiCalendar, mdiClockOutline } from '@mdi/js';
import { TextField } from '@mui/material';
import { use, useState } from 'react';
import { Icon, useModule } from '../../ui';
import { FormContext } from './form-context';
import type { PickerProps } from './MuiPicker';

const load = () => import('./MuiPicker');

/** Picks a day or a time. The pickers' code is heavy, so a look-alike stands in until it is wanted and has come. */
export function Picker(props: PickerProps) {
  const { isTime, value, onChange: _onChange, ...textField } = props;
  const module = useModule(use(FormContext).defersPickers ? undefined : load);
  const [hasFocus, setHasFocus] = useState(props.autoFocus);
  if (module) return <module.MuiPicker {...props} autoFocus={hasFocus} />;

  const endAdornment = (
    <Icon path={isTime ? mdiClockOutline : mdiCalendar} color="action" fontSize="medium" sx={{ mr: -0.5 }} />
  );
  return (
    <TextField
      {...textField}
      value={value.split('-').reverse().join('/')}
      onFocus={() => setHasFocus(true)}
      onBlur={() => setHasFocus(false)}
      slotProps={{ input: { readOnly: true, endAdornment } }}
    />
  );
}
