import type { ReactNode } from 'react';
import type { SortPayload } from 'react-admin';
import type { Resource } from '../../../resources/define';
import { useI18n } from '../../providers';
import { Panel } from '../../ui';
import { AddButton } from './AddButton';
import { ExportButton } from './ExportButton';
import { RecordList } from './RecordList';
import { RecordTable } from './RecordTable';
import { useEditor, type EditorOptions } from './use-editor';

interface ChildTableProps extends Omit<EditorOptions, 'preset'> {
  resource: Resource;
  parentId: number;
  sort?: SortPayload;
  actions?: ReactNode;
  readOnly?: boolean;
}

/** A card with one parent's children, and their modals. */
export function ChildTable({ resource, parentId, sort, actions, readOnly, ...options }: ChildTableProps) {
  const { label } = useI18n();
  const editor = useEditor(resource, { ...options, preset: { [resource.parent?.field ?? '']: parentId } });
  return (
    <RecordList resource={resource} parentId={parentId} sort={sort}>
      <Panel
        flush
        title={label(resource.label)}
        actions={
          <>
            {actions}
            <ExportButton resource={resource} />
            {!readOnly && <AddButton resource={resource} onClick={() => editor.add()} />}
          </>
        }
      >
        <RecordTable resource={resource} onEdit={editor.edit} readOnly={readOnly} />
      </Panel>
      {editor.dialog}
    </RecordList>
  );
}
