import { Fragment, useCallback, useState, type ReactNode } from 'react';
import { useEvent } from 'react-admin';
import { useLocation } from 'react-router-dom';
import type { Row } from '../../../resources/define';
import { QuickAddContext, type QuickAdd } from '../../fields/inputs/use-quick-add';
import { OpenDialogContext, type DrawDialog } from '../../ui/use-open-dialog';
import { RecordDialog } from './RecordDialog';

/**
 * Holds the dialogs of `useOpenDialog`, and the forms that selects open. Each stands outside what asked for it and above
 * the one before, and all go with the page.
 */
export function DialogProvider({ children }: { children: ReactNode }) {
  const [stack, setStack] = useState<DrawDialog[]>([]);
  const quickAdd = useCallback(
    (request: QuickAdd) =>
      new Promise<Row | undefined>((resolve) =>
        setStack((below) => [
          ...below,
          (close) => (
            <RecordDialog
              {...request}
              onClose={(row) => {
                close();
                resolve(row);
              }}
            />
          ),
        ]),
      ),
    [],
  );

  const { pathname } = useLocation();
  const [page, setPage] = useState(pathname);
  if (page !== pathname) {
    setPage(pathname);
    setStack([]);
  }

  // A button may open its dialog only after a slow call. By then the user may have left its page, or opened another.
  const openOnPage = useEvent((from: string, draw: DrawDialog) =>
    setStack((all) => (from === pathname && all.length === 0 ? [draw] : all)),
  );
  const open = useCallback((draw: DrawDialog) => openOnPage(pathname, draw), [openOnPage, pathname]);

  return (
    <OpenDialogContext value={open}>
      <QuickAddContext value={quickAdd}>
        {children}
        {stack.map((draw, depth) => (
          <Fragment key={depth}>{draw(() => setStack((all) => all.slice(0, depth)))}</Fragment>
        ))}
      </QuickAddContext>
    </OpenDialogContext>
  );
}
