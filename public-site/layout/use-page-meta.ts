import { use, useEffect } from 'react';
import { PageContext, type PageMeta } from '../api/page-context';
import { useSettings } from '../api/settings';

/** Says what the page is called and about. The company's name is added to the title. */
export function usePageMeta(meta: PageMeta): void {
  const title = [meta.title, useSettings().company].filter(Boolean).join(' · ');
  use(PageContext).onMeta?.({ ...meta, title });
  useEffect(() => void (document.title = title), [title]);
  useEffect(() => void (document.documentElement.lang = meta.language ?? 'en'), [meta.language]);
}
