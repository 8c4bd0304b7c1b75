import { useState, type ReactElement, type ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { PATHS } from '../../contract/paths';

/** Decides once, as a page opens. A permission that is taken later must not take an open form with it. */
export function Guard({
  allows,
  denied,
  children,
}: {
  allows: boolean;
  denied?: ReactElement;
  children: ReactNode;
}) {
  const [isAllowed] = useState(allows);
  return isAllowed ? children : (denied ?? <Navigate to={PATHS.forbidden} replace />);
}
