import { useState } from 'react';
import { ApiError } from '../../../contract/api-error';
import type { Resource, Row } from '../../../resources/define';
import { sharedPart } from '../../../resources/define/fields';
import { useApi, useI18n, useToast } from '../../providers';
import { RecordDialog } from '../form/RecordDialog';
import type { RecordFormOptions } from '../form/use-record-form';

export type EditorOptions = Pick<RecordFormOptions, 'preset' | 'preferred' | 'questions'> & {
  /** The modals' titles, where they are not the usual ones. */
  titles?: Record<'add' | 'edit', string>;
  /** What a new record starts with, worked out as its form opens. */
  initial?(): RecordFormOptions['initial'];
};

/** The add and edit modals of a list. An edit loads its record first, unless it is given all of it. */
export function useEditor(resource: Resource, { initial, titles, ...options }: EditorOptions = {}) {
  const api = useApi();
  const toast = useToast();
  const { t } = useI18n();
  const [open, setOpen] = useState<Pick<RecordFormOptions, 'record' | 'initial'>>();
  const isWhole = (row: object): row is Row =>
    Object.entries(resource.fields).every(
      ([name, field]) => name in row || field.derived || field.extra || sharedPart(field).writeOnly,
    );

  return {
    add: (values = initial?.()) => setOpen({ initial: values }),
    async edit(row: { id: number }) {
      try {
        setOpen({ record: isWhole(row) ? row : (await api.getOne(resource.name, { id: row.id })).data });
      } catch (error) {
        toast.failure(error, error instanceof ApiError && error.status === 404 ? t('notFound') : undefined);
      }
    },
    dialog: open && (
      <RecordDialog
        key={open.record?.id}
        resource={resource}
        title={titles?.[open.record ? 'edit' : 'add']}
        {...options}
        {...open}
        onClose={() => setOpen(undefined)}
      />
    ),
  };
}
