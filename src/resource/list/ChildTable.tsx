import type { ReactNode } from 'react';
import type { SortPayload } from 'react-admin';
import type { Resource } from '../../../resources/define/resource';
import { Panel } from '../../ui/Panel';
import { useI18n } from '../../providers/use-i18n';
import { AddButton } from './AddButton';
import { ExportButton } from './ExportButton';
import { RecordList } from './RecordList';
import { RecordTable, type TableExtras } from './RecordTable';
import { useEditor, type EditorOptions } from './use-editor';

interface ChildTableProps extends TableExtras, Pick<EditorOptions, 'initial' | 'preferred' | 'questions'> {
  resource: Resource;
  parentId: number;
  sort?: SortPayload;
  actions?: ReactNode;
}

/** A card with one parent's children, and their modals. */
export function ChildTable({
  resource,
  parentId,
  sort,
  actions,
  initial,
  preferred,
  questions,
  ...extras
}: ChildTableProps) {
  const { label } = useI18n();
  const parentField = resource.parent?.field ?? '';
  const editor = useEditor(resource, { preset: { [parentField]: parentId }, initial, preferred, questions });
  return (
    <RecordList resource={resource} parentId={parentId} sort={sort}>
      <Panel
        flush
        title={label(resource.label)}
        actions={
          <>
            {actions}
            <ExportButton resource={resource} parentId={parentId} />
            {!extras.readOnly && <AddButton resource={resource} onClick={editor.add} />}
          </>
        }
      >
        <RecordTable resource={resource} onEdit={editor.edit} {...extras} />
      </Panel>
      {editor.dialog}
    </RecordList>
  );
}
