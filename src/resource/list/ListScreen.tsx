import { Card } from '@mui/material';
import { useEffect, useEffectEvent } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { isObject } from '../../../contract/envelope';
import { hasViews, type Resource } from '../../../resources/define/resource';
import { useI18n, useProfile } from '../../providers';
import { Page } from '../../ui';
import { Slot, useCustom } from '../custom';
import { ImportButton } from '../import/ImportButton';
import { AddButton } from './AddButton';
import { ExportButton } from './ExportButton';
import { RecordList } from './RecordList';
import { RecordTable } from './RecordTable';
import { ReorderButton } from './ReorderButton';
import { useEditor } from './use-editor';
import { ViewTabs } from './ViewTabs';

/** The list page of any resource. A link whose state has `modal`, which is an id or `create`, also opens that modal. */
export function ListScreen({ resource }: { resource: Resource }) {
  const { label } = useI18n();
  const { hasExtension } = useProfile();
  const editor = useEditor(resource);
  const custom = useCustom(resource.name);
  const navigate = useNavigate();
  const { state, search } = useLocation();
  const modal = isObject(state) ? state.modal : undefined;

  const openModal = useEffectEvent(() => {
    void navigate({ search }, { replace: true });
    void (modal === 'create' ? editor.add(state.initial) : editor.edit({ id: Number(modal) }));
  });
  useEffect(() => void (modal && openModal()), [modal]);

  const actions = (
    <>
      <Slot content={custom?.listActions} />
      <ExportButton resource={resource} />
      <ImportButton resource={resource} />
      {resource.reorder && <ReorderButton resource={resource} />}
      <AddButton resource={resource} onClick={() => editor.add()} />
    </>
  );
  return (
    <RecordList resource={resource}>
      <Page title={label(resource.menu?.label ?? resource.label)} actions={actions}>
        <Card>
          {hasViews(resource) && hasExtension('views') && <ViewTabs resource={resource} />}
          <RecordTable resource={resource} onEdit={editor.edit} isPage />
        </Card>
      </Page>
      {editor.dialog}
    </RecordList>
  );
}
