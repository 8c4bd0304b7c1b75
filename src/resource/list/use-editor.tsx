import { useState } from 'react';
import type { Resource } from '../../../resources/define/resource';
import type { Row } from '../../../resources/define/row';
import { ApiError } from '../../../contract/api-error';
import { useApi } from '../../providers/use-api';
import { useToast } from '../../providers/use-toast';
import { useI18n } from '../../providers/use-i18n';
import { RecordDialog, type RecordDialogProps } from '../form/RecordDialog';
import type { RecordFormOptions } from '../form/use-record-form';

export type EditorOptions = Pick<RecordDialogProps, 'preset' | 'preferred' | 'questions' | 'BelowForm'> & {
  /** What a new record starts with, worked out as its form opens. */
  initial?(): RecordFormOptions['initial'];
};

/** The add and edit modals of a list. An edit first loads its record, and then opens. */
export function useEditor(resource: Resource, { initial, ...options }: EditorOptions = {}) {
  const api = useApi();
  const toast = useToast();
  const { t } = useI18n();
  const [open, setOpen] = useState<Pick<RecordFormOptions, 'record' | 'initial'>>();

  return {
    add: () => setOpen({ initial: initial?.() }),
    async edit({ id }: Row) {
      try {
        setOpen({ record: (await api.getOne(resource.name, { id })).data });
      } catch (error) {
        toast.failure(error, error instanceof ApiError && error.status === 404 ? t('notFound') : undefined);
      }
    },
    dialog: open && (
      <RecordDialog
        key={open.record?.id}
        resource={resource}
        {...options}
        {...open}
        onClose={() => setOpen(undefined)}
      />
    ),
  };
}
