import { useCallback, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import type { Row } from '../../../resources/define';
import { QuickAddContext, type QuickAdd } from '../../fields/inputs/use-quick-add';
import { RecordDialog } from './RecordDialog';

type Pending = QuickAdd & { resolve(row?: Row): void };

/** Holds the forms that selects open. They stand outside the form that asked, which keeps all it has. */
export function QuickAddProvider({ children }: { children: ReactNode }) {
  const [stack, setStack] = useState<Pending[]>([]);
  const open = useCallback(
    (request: QuickAdd) =>
      new Promise<Row | undefined>((resolve) => setStack((below) => [...below, { ...request, resolve }])),
    [],
  );

  // They belong to the record whose form asked for them.
  const { pathname } = useLocation();
  const [page, setPage] = useState(pathname);
  if (page !== pathname) {
    setPage(pathname);
    setStack([]);
  }

  return (
    <QuickAddContext value={open}>
      {children}
      {stack.map(({ resolve, ...request }, depth) => (
        <RecordDialog
          key={depth}
          {...request}
          onClose={(row) => {
            setStack((all) => all.slice(0, depth));
            resolve(row);
          }}
        />
      ))}
    </QuickAddContext>
  );
}
