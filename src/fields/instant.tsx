import Box from '@mui/material/Box';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { parseInstant, toZonedIso, zoneLabel } from '../../contract/instant';
import { expectedAfter } from '../../contract/expected-status';
import { zoneOf, type InstantField } from '../../resources/define/fields/instant';
import { useProfile } from '../providers/use-profile';
import { useI18n } from '../providers/use-i18n';
import { asText, plainText, type BrowserPart, type InputProps } from './browser-part';
import { ClockPicker, DayPicker } from './inputs/Pickers';
import { useFieldProps } from './inputs/use-field-props';

/** The day and the time are picked apart, on the clocks of its zone: one `Date` for both would be on the browser's. */
function Input(props: InputProps<InstantField>) {
  const { name, field, values, onChange } = props;
  const { t } = useI18n();
  const timeZone = zoneOf(field, values, useProfile().time_zone);
  const typed = useRef<[day: string, time: string]>(undefined);
  const [opened] = useState(() => new Date());

  const instant = parseInstant(asText(values[name]), timeZone);
  const [day = '', time = ''] = (
    instant ? toZonedIso(instant, timeZone).slice(0, 16) : asText(values[name])
  ).split('T');
  const isFuture = field.warnIfFuture && instant && instant.getTime() > expectedAfter(opened.getTime());
  const fieldProps = useFieldProps(props, isFuture ? t('inFuture') : undefined);

  function change(newDay: string, newTime: string) {
    typed.current = [newDay, newTime];
    const wall = newDay || newTime ? `${newDay}T${newTime}` : '';
    const chosen = parseInstant(wall, timeZone);
    onChange({ [name]: chosen ? toZonedIso(chosen, timeZone) : wall });
  }

  // A time that was typed is on the clocks of the port, also if the port is chosen afterwards.
  const retype = useEffectEvent(() => typed.current && change(...typed.current));
  useEffect(() => retype(), [timeZone]);

  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: 'minmax(0, 3fr) minmax(0, 2fr)',
        gap: 1.5,
        alignItems: 'start',
      }}
    >
      <DayPicker {...fieldProps} value={day} onChange={(newDay) => change(newDay, time)} />
      <ClockPicker
        {...fieldProps}
        name={`${name}_time`}
        label={t('time', { zone: zoneLabel(instant ?? opened, timeZone) })}
        value={time}
        onChange={(newTime) => change(day, newTime)}
      />
    </Box>
  );
}

export const instantPart: BrowserPart<InstantField> = {
  text: plainText,
  Input,
};
