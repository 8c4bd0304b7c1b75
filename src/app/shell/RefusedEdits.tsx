import { catalogue, useAuth } from '../../providers';
import { useModule } from '../../ui';

// A resource's pages have loaded both already, so the modal also opens without a network.
const load = () =>
  Promise.all([import('../../resource/form/RecordDialog'), import('../../resource/form/DialogProvider')]);

/** Opens the user's refused edits from stock forms, one at a time, in their resource's own modal. */
export function RefusedEdits() {
  const { auth, refusedEdit: edit } = useAuth();
  const modules = useModule(edit && load);
  if (!edit || !modules) return null;

  const [{ RecordDialog }, { DialogProvider }] = modules;
  const form = { resource: catalogue.get(edit.name), record: edit.previousData, refused: edit };
  return (
    <DialogProvider key={JSON.stringify(edit.data)}>
      <RecordDialog {...form} onClose={() => auth.session.dropRefused(edit)} />
    </DialogProvider>
  );
}
