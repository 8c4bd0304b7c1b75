import type { ReactNode } from 'react';
import { PickerProvider } from '../fields/inputs/PickerProvider';
import { QuickAddProvider } from './form/QuickAddProvider';

/** What a screen with forms stands in. It brings the date pickers, which the login and the dashboard do without. */
export function WithForms({ children }: { children: ReactNode }) {
  return (
    <PickerProvider>
      <QuickAddProvider>{children}</QuickAddProvider>
    </PickerProvider>
  );
}
