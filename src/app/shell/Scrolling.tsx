import { useLayoutEffect, useRef } from 'react';
import { NavigationType, ScrollRestoration, useLocation, useNavigationType } from 'react-router-dom';

/** A link to another page starts at its top, and Back returns to where one was. Sorting or paging a list stays put. */
export function Scrolling() {
  const { pathname } = useLocation();
  const type = useNavigationType();
  const shown = useRef(pathname);
  useLayoutEffect(() => {
    if (shown.current !== pathname && type !== NavigationType.Pop) window.scrollTo(0, 0);
    shown.current = pathname;
  }, [pathname, type]);

  return <ScrollRestoration getKey={(location) => location.pathname} />;
}
