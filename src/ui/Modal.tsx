import { mdiClose } from '@mdi/js';
import {
  Box,
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  type DialogContentProps,
  type DialogProps,
} from '@mui/material';
import type { ReactNode } from 'react';
import { useI18n } from '../providers';
import { IconAction } from './IconAction';
import { useIsPhone } from './screen-sizes';
import { unlessSecondClick } from './second-click';

interface ModalProps extends Pick<DialogProps, 'maxWidth' | 'children'> {
  title: string;
  fillsPhone?: boolean;
  /** It cannot be closed for now. */
  isBusy?: boolean;
  ignoresBackdrop?: boolean;
  onClose(): unknown;
}

/** A dialog with a title and a close button. The button comes last, so that Tab reaches the content first. */
export function Modal({
  title,
  maxWidth,
  fillsPhone,
  isBusy,
  ignoresBackdrop,
  onClose,
  children,
}: ModalProps) {
  const { t } = useI18n();
  const isPhone = useIsPhone();
  const close = unlessSecondClick(() => isBusy || onClose());
  return (
    <Dialog
      open
      fullWidth
      maxWidth={maxWidth}
      fullScreen={fillsPhone && isPhone}
      onClose={(event, reason) => (ignoresBackdrop && reason === 'backdropClick') || close(event)}
    >
      <DialogTitle variant="h2" sx={{ pr: 7, overflowWrap: 'anywhere' }}>
        {title}
      </DialogTitle>
      {children}
      <IconAction
        label={t('close')}
        icon={mdiClose}
        disabled={isBusy}
        onClick={() => onClose()}
        sx={{ position: 'absolute', top: 14, right: 16 }}
      />
    </Dialog>
  );
}

interface ModalContentProps extends DialogContentProps {
  /** What stands at the left of the buttons. */
  aside?: ReactNode;
  onCancel?(): unknown;
  actions?: ReactNode;
}

/** The scrolling part of a modal, and the buttons under it. */
export function ModalContent({ aside, onCancel, actions, ...content }: ModalContentProps) {
  const { t } = useI18n();
  return (
    <>
      <DialogContent dividers {...content} />
      {(actions || onCancel) && (
        <DialogActions sx={{ px: 3, py: 2 }}>
          <Box sx={{ flex: 1, minWidth: 0 }}>{aside}</Box>
          {onCancel && (
            <Button color="inherit" onClick={() => onCancel()}>
              {t('cancel')}
            </Button>
          )}
          {actions}
        </DialogActions>
      )}
    </>
  );
}
