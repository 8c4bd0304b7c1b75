import { createContext, isValidElement, use, type ComponentType, type ReactElement } from 'react';
import type { Action } from '../../resources/define/definition';
import { useModule } from '../ui';

/** An element, a component or a list of them. A component for a field is given its `source`. */
type Content = ReactElement | ComponentType<{ source?: string }> | readonly Content[];

/** What a file in `src/custom/` may export. docs/customising-the-admin.md describes each, and `CUSTOM_EXPORTS` lists them. */
export interface Custom {
  Page?: Content;
  cells?: Record<string, Content>;
  inputs?: Record<string, Content>;
  rowActions?: Content;
  bulkActions?: Content;
  listActions?: Content;
  detailActions?: Content;
  formFooter?: Content;
  routes?: readonly { path: string; action: Action; element: ReactElement; denied?: ReactElement }[];
  editPath?(record: { id: number }): string;
  showPath?(record: { id: number }): string;
}

/** The loader of each file in `src/custom/`, by its name. It is handed down, since that folder imports from this one. */
export const CustomContext = createContext<Record<string, () => Promise<Custom>>>({});

/** What is customised about a resource or a screen. It is undefined while that file loads. */
export function useCustom(name: string): Custom | undefined {
  const load = use(CustomContext)[name];
  return useModule(load, 'page') ?? (load ? undefined : {});
}

export function Slot({ content: Content, source }: { content?: Content; source?: string }) {
  if (!Content || isValidElement(Content)) return Content;
  if (!(Content instanceof Array)) return <Content {...(source && { source })} />;
  return Content.map((each, at) => <Slot key={at} content={each} source={source} />);
}
