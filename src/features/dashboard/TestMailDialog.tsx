import { useApi, useI18n, useToast } from '../../providers';
import { Modal, ModalContent } from '../../ui';
import { Form, useFormControl } from '../../ui/form/Form';
import { FormAlert } from '../../ui/form/FormAlert';
import { SubmitButton } from '../../ui/form/SubmitButton';
import { TextInput } from '../../ui/form/TextInput';

export default function TestMailDialog({ onClose }: { onClose(): void }) {
  const { t } = useI18n();
  const api = useApi();
  const toast = useToast();
  const form = useFormControl({ address: '' });

  async function submit(body: { address: string }) {
    await api.call('POST mail/test', { body });
    toast.success('testMailSent');
    onClose();
  }

  return (
    <Modal title={t('sendTestMail')} maxWidth="xs" onClose={onClose}>
      <Form form={form} onSubmit={submit} sx={{ display: 'contents' }}>
        <ModalContent
          onCancel={onClose}
          actions={<SubmitButton>{t('sendMail')}</SubmitButton>}
          sx={{ display: 'grid', gap: 2.5, overflowWrap: 'anywhere' }}
        >
          <FormAlert />
          <TextInput source="address" type="email" label={t('mailTo')} required autoFocus />
        </ModalContent>
      </Form>
    </Modal>
  );
}
