import { Button, Dialog, DialogActions, DialogContent, DialogTitle } from '@mui/material';
import { useCallback, useState, type ReactNode } from 'react';
import { useI18n } from '../providers';
import { unlessSecondClick } from './second-click';
import { ConfirmContext, type Question } from './use-confirm';

const COLORS = { yes: '#881B1C', no: '#6b7280' };

export function ConfirmProvider({ children }: { children: ReactNode }) {
  const { t } = useI18n();
  const [asked, setAsked] = useState<Question & { resolve(answer: boolean): void }>();
  const ask = useCallback(
    (question: Question) => new Promise<boolean>((resolve) => setAsked({ ...question, resolve })),
    [],
  );
  const answer = (isYes: boolean) => () => {
    asked?.resolve(isYes);
    setAsked(undefined);
  };

  return (
    <ConfirmContext value={ask}>
      {children}
      {asked && (
        <Dialog open role="alertdialog" onClose={unlessSecondClick(answer(false))} maxWidth="xs" fullWidth>
          <DialogTitle variant="h2">{asked.title}</DialogTitle>
          {asked.detail && (
            <DialogContent sx={{ typography: 'body1', color: 'text.secondary', overflowWrap: 'anywhere' }}>
              {asked.detail}
            </DialogContent>
          )}
          <DialogActions sx={{ px: 3, pb: 2.5 }}>
            <Button
              autoFocus
              variant="contained"
              onClick={answer(false)}
              sx={{ bgcolor: COLORS.no, color: '#fff' }}
            >
              {asked.no ?? t(asked.yes ? 'dismiss' : 'close')}
            </Button>
            {asked.yes && (
              <Button variant="contained" onClick={answer(true)} sx={{ bgcolor: COLORS.yes, color: '#fff' }}>
                {asked.yes}
              </Button>
            )}
          </DialogActions>
        </Dialog>
      )}
    </ConfirmContext>
  );
}
