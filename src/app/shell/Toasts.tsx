import { Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { SnackbarProvider, useSnackbar } from 'notistack';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import {
  useNotificationContext,
  useTakeUndoableMutation,
  useTranslate,
  type UndoableMutation,
} from 'react-admin';
import { TOASTS } from '../../../contract/brand';
import { useAuth } from '../../providers';

const UNDO_MS = 4_000;

/** Shows react-admin's notifications through notistack. */
export function Toasts() {
  return (
    <SnackbarProvider {...TOASTS}>
      <Notifications />
    </SnackbarProvider>
  );
}

function Notifications() {
  const { notifications, takeNotification } = useNotificationContext();
  const { enqueueSnackbar, closeSnackbar } = useSnackbar();
  const takeMutation = useTakeUndoableMutation();
  const translate = useTranslate();
  const { refusedEdit } = useAuth();

  // The wait counts as a save in progress, so that closing the tab asks first. Its timer also outlasts the page.
  const { mutate: offerUndo } = useMutation({
    mutationKey: ['undoable'],
    async mutationFn({ text, finish }: { text: ReactNode; finish: UndoableMutation }) {
      let key;
      const isUndo = await new Promise<boolean>((resolve) => {
        setTimeout(() => resolve(false), UNDO_MS);
        // The next click undoes or saves, since whatever else it begins has to start from the saved record.
        const next = ({ target }: Event) =>
          resolve(target instanceof Element && !!target.closest('[data-undo]'));
        document.addEventListener('click', next, { capture: true, once: true });
        const action = <Button color="inherit" data-undo children={translate('ra.action.undo')} />;
        key = enqueueSnackbar(text, { variant: 'info', action, persist: true, preventDuplicate: false });
      });
      closeSnackbar(key);
      finish({ isUndo });
    },
  });

  const showNext = useEffectEvent(() => {
    const next = takeNotification();
    // The modal of a refused edit gives its reason, and a toast would cover that.
    if (!next || next.message === refusedEdit?.error.message) return;
    const { messageArgs, undoable } = next.notificationOptions ?? {};
    const text = typeof next.message === 'string' ? translate(next.message, messageArgs) : next.message;
    const finish = undoable && takeMutation();
    if (finish) offerUndo({ text, finish });
    else enqueueSnackbar(text, { variant: next.type });
  });
  useEffect(() => showNext(), [notifications]);
  return null;
}
