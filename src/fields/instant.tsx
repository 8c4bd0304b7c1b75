import { useState } from 'react';
import { expectedAfter } from '../../contract/expected-status';
import { parseInstant, toZonedIso, zoneLabel } from '../../contract/instant';
import { toInput } from '../../resources/define/fields';
import { zoneOf, type InstantField } from '../../resources/define/fields/instant';
import { useI18n } from '../providers';
import { Grid } from '../ui';
import { asText, plainText, type BrowserPart, type InputProps } from './browser-part';
import { Picker } from './inputs/Picker';
import { useFieldProps, useSiblings, warningProps } from './inputs/use-field-props';

/** The day and the time are picked apart, on the clocks of its zone: one `Date` for both would be on the browser's. */
function Input(props: InputProps<InstantField>) {
  const { source, field } = props;
  const { t, timeZone: companyZone } = useI18n();
  const [values] = useSiblings();
  const timeZone = zoneOf(field, values, companyZone);
  const input = useFieldProps(props);
  const { disabled, required, error } = input;
  const [opened] = useState(() => new Date());

  const instant = parseInstant(asText(input.value), timeZone);
  const [day = '', time = ''] = (
    instant ? toZonedIso(instant, timeZone).slice(0, 16) : asText(input.value)
  ).split('T');
  const isFuture = field.warnIfFuture && instant && instant.getTime() > expectedAfter(opened.getTime());
  const warning = warningProps(input, isFuture && t('inFuture'));

  function change(newDay: string, newTime: string) {
    const wall = newDay || newTime ? `${newDay}T${newTime}` : '';
    const chosen = parseInstant(wall, timeZone);
    input.onChange(chosen ? toZonedIso(chosen, timeZone) : wall);
  }

  return (
    <Grid columns="minmax(0, 3fr) minmax(0, 2fr)" gap={1.5} sx={{ alignItems: 'start' }}>
      <Picker {...input} {...warning} value={day} onChange={(newDay) => change(newDay, time)} />
      <Picker
        isTime
        {...{ disabled, required, error }}
        name={`${source}_time`}
        label={t('time', { zone: zoneLabel(instant ?? opened, timeZone) })}
        value={time}
        onChange={(newTime) => change(day, newTime)}
      />
    </Grid>
  );
}

export const instantPart: BrowserPart<InstantField> = {
  text: plainText,
  Input,
  // A stock input's time has no offset, and would otherwise be read on the clocks of this field's zone.
  toForm: (value, field) => toInput(field, value),
};
