import Card from '@mui/material/Card';
import type { ReactNode } from 'react';
import type { Resource } from '../../../resources/define/resource';
import { Page } from '../../ui/Page';
import { useI18n } from '../../providers/use-i18n';
import { ImportButton } from '../import/ImportButton';
import { ExportButton } from './ExportButton';
import { AddButton } from './AddButton';
import { FilterPanel } from './FilterPanel';
import { RecordList } from './RecordList';
import { RecordTable, type TableExtras } from './RecordTable';
import { ReorderButton } from './ReorderButton';
import { useEditor, type EditorOptions } from './use-editor';

interface ListScreenProps extends TableExtras, Pick<EditorOptions, 'BelowForm'> {
  resource: Resource;
  /** More buttons beside Tambah. They stand inside the list's context. */
  actions?: ReactNode;
}

/** The list page of any resource. */
export function ListScreen({ resource, actions, BelowForm, ...extras }: ListScreenProps) {
  const { label } = useI18n();
  const editor = useEditor(resource, { BelowForm });
  return (
    <RecordList resource={resource}>
      <Page
        title={label(resource.menu?.label ?? resource.label)}
        actions={
          <>
            {actions}
            <ExportButton resource={resource} />
            <ImportButton resource={resource} />
            {resource.reorder && <ReorderButton resource={resource} />}
            <AddButton resource={resource} onClick={editor.add} />
          </>
        }
      >
        {resource.panel && <FilterPanel resource={resource} />}
        <Card>
          <RecordTable resource={resource} onEdit={editor.edit} isTall {...extras} />
        </Card>
      </Page>
      {editor.dialog}
    </RecordList>
  );
}
