import { useSyncExternalStore } from 'react';
import { catalogue, useAuth, useProfile } from '../../providers';
import { useModule } from '../../ui';

const loadDialog = () => import('../../resource/form/RecordDialog');

/** Opens the user's refused edits from stock forms, one at a time, in their resource's own modal. */
export function RefusedEdits() {
  const { session } = useAuth().auth;
  const { user } = useProfile();
  const all = useSyncExternalStore(session.subscribe, () => session.refused);
  const edit = all.find(({ userId }) => userId === user.id);
  const RecordDialog = useModule(edit && loadDialog)?.RecordDialog;
  if (!edit || !RecordDialog) return null;

  const form = { resource: catalogue.get(edit.name), record: edit.previousData, refused: edit };
  const close = () => session.setRefused(session.refused.filter((other) => other !== edit));
  return <RecordDialog key={JSON.stringify(edit.data)} {...form} onClose={close} />;
}
