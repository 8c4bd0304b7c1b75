import { AdapterDateFns } from '@mui/x-date-pickers/AdapterDateFns';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import { enGB } from 'date-fns/locale/en-GB';
import { id } from 'date-fns/locale/id';
import type { ReactNode } from 'react';
import { PICKER_TEXTS_ID } from '../../../i18n/pickers';
import { useI18n } from '../../providers/use-i18n';

/** Both locales put the day first and start the week on Monday. */
export function PickerProvider({ children }: { children: ReactNode }) {
  const isIndonesian = useI18n().language === 'id';
  return (
    <LocalizationProvider
      dateAdapter={AdapterDateFns}
      adapterLocale={isIndonesian ? id : enGB}
      localeText={isIndonesian ? PICKER_TEXTS_ID : undefined}
    >
      {children}
    </LocalizationProvider>
  );
}
