import { Button } from '@mui/material';
import { useListContext } from 'react-admin';
import { useNavigate } from 'react-router-dom';
import type { SavedView } from '../../../contract/calls/views';
import { fold } from '../../../contract/folding';
import { VIEW_TEXTS } from '../../../i18n/views';
import { NAME, text, toggle, type Resource } from '../../../resources/define';
import { browserPart } from '../../fields';
import { useApi, useI18n, useProfile, useTexts } from '../../providers';
import { Modal, ModalContent, Muted, useAction, useConfirm } from '../../ui';
import { Form, useFormControl } from '../../ui/form/Form';
import { FormAlert } from '../../ui/form/FormAlert';
import { SubmitButton } from '../../ui/form/SubmitButton';
import { listQueryString } from '../paths';
import { useColumns } from './columns';
import { useSavedViews } from './use-saved-views';
import { viewAddress } from './view-address';

const FIELDS = {
  name: text({ label: NAME, required: true }),
  is_shared: toggle({ label: VIEW_TEXTS.shareView, extra: true }),
};

interface SaveViewDialogProps {
  resource: Resource;
  /** The saved view that is open. */
  view?: SavedView;
  title: string;
  onClose(): void;
}

/** Saves the list as it stands under a name, or removes the view that is open. */
export function SaveViewDialog({ resource, view, title, onClose }: SaveViewDialogProps) {
  const t = useTexts(VIEW_TEXTS);
  const { label } = useI18n();
  const api = useApi();
  const navigate = useNavigate();
  const confirm = useConfirm();
  const { user, is_administrator } = useProfile();
  const { filterValues, sort, perPage } = useListContext();
  const columns = useColumns(resource);
  const { views } = useSavedViews(resource);
  const isOwn = view?.user_id === user.id;
  const form = useFormControl({
    name: view?.name ?? '',
    is_shared: (isOwn && view?.is_shared) || (0 as 0 | 1),
  });

  async function save(values: typeof form.initial) {
    const name = values.name ?? '';
    const namesake = views.find((each) => each.user_id === user.id && fold(each.name) === fold(name.trim()));
    const question = { title: t('confirmReplace', { name }), yes: t('replace'), no: t('cancel') };
    if (namesake && namesake.id !== view?.id && !(await confirm(question))) return;

    const filter = JSON.stringify({ ...filterValues, saved_view: undefined });
    const query = String(
      new URLSearchParams({ filter, sort: sort.field, order: sort.order, perPage: String(perPage) }),
    );
    const body = { ...values, name, query, columns: columns.chosen };
    const saved = await api.call('POST {resource}/views', { resource, body });
    void navigate({ search: viewAddress(saved).search });
    onClose();
  }

  const removal = useAction(
    async (_api, id: number) => {
      await api.call('DELETE {resource}/views/:id', { resource, id });
      void navigate({ search: listQueryString(resource, {}) });
      onClose();
    },
    {
      success: 'deleted',
      question: { title: t('confirmRemove', { name: view?.name ?? '' }), yes: t('delete'), no: t('cancel') },
    },
  );
  const removeButton = view && (isOwn || is_administrator) && (
    <Button color="error" loading={removal.isPending} onClick={() => removal.run(view.id)}>
      {t('delete')}
    </Button>
  );

  return (
    <Modal title={title} maxWidth="xs" onClose={onClose}>
      <Form form={form} onSubmit={save} sx={{ display: 'contents' }}>
        <ModalContent
          aside={removeButton}
          onCancel={onClose}
          actions={<SubmitButton>{t('savePage')}</SubmitButton>}
          sx={{ display: 'grid', gap: 2 }}
        >
          <Muted>
            {t('viewHint')} {view && (isOwn ? t('otherNameHint') : t('copyHint', { name: view.user_name }))}
          </Muted>
          <FormAlert />
          {Object.entries(FIELDS).map(([name, field]) => {
            const { Input } = browserPart(field);
            return (
              <Input
                key={name}
                source={name}
                field={field}
                label={label(field.label)}
                autoFocus={name === 'name'}
              />
            );
          })}
        </ModalContent>
      </Form>
    </Modal>
  );
}
