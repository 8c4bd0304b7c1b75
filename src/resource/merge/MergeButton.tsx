import { mdiCallMerge } from '@mdi/js';
import { useState } from 'react';
import { useListContext } from 'react-admin';
import { canMerge, type Resource } from '../../../resources/define/resource';
import { useI18n, useProfile } from '../../providers';
import { IconLabelButton, useModule } from '../../ui';

const loadDialog = () => import('./MergeDialog');

/** Merges the selected rows of a list, if there are several. */
export function MergeButton({ resource }: { resource: Resource }) {
  const { t } = useI18n();
  const { hasExtension, can, showsAction } = useProfile();
  const { selectedIds, onSelect } = useListContext();
  const [ids, setIds] = useState<number[]>();
  const dialog = useModule(ids && loadDialog);
  const isOffered =
    hasExtension('merge') && canMerge(resource) && can('update', resource) && showsAction('delete', resource);
  if (!isOffered) return null;
  return (
    <>
      {selectedIds.length > 1 && (
        <IconLabelButton
          icon={mdiCallMerge}
          label={t('merge')}
          onClick={() => setIds(selectedIds.map(Number))}
        />
      )}
      {ids && dialog && (
        <dialog.MergeDialog
          resource={resource}
          ids={ids}
          onClose={() => setIds(undefined)}
          onMerged={() => onSelect([])}
        />
      )}
    </>
  );
}
