import { SnackbarProvider, useSnackbar } from 'notistack';
import { useEffect } from 'react';
import { useNotificationContext } from 'react-admin';
import { TOASTS } from '../../../contract/brand';

/** Shows react-admin's notifications through notistack. */
export function Toasts() {
  return (
    <SnackbarProvider {...TOASTS}>
      <Drain />
    </SnackbarProvider>
  );
}

function Drain() {
  const { notifications, takeNotification } = useNotificationContext();
  const { enqueueSnackbar } = useSnackbar();

  useEffect(() => {
    const next = notifications.length > 0 && takeNotification();
    if (next) enqueueSnackbar(next.message, { variant: next.type });
  }, [notifications, takeNotification, enqueueSnackbar]);
  return null;
}
