import { mdiPencilOutline, mdiPlus, mdiTrashCanOutline } from '@mdi/js';
import { Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useDelete } from 'react-admin';
import { displayId } from '../../../contract/display-id';
import { JOB_TEXTS } from '../../../i18n/jobs';
import type { RowOf } from '../../../resources/define';
import transactionNote from '../../../resources/transactions/transaction-note';
import { useApi, useI18n, useProfile, useTexts } from '../../providers';
import { useEditor } from '../../resource/list/use-editor';
import { IconAction, IconLabelButton, Inline, Muted, Panel, QueryState, useAction } from '../../ui';
import { PanelList } from './PanelList';

type Note = RowOf<typeof transactionNote>;

/** What staff have noted on a shipment, newest first. */
export function NotesPanel({ transactionId, readOnly }: { transactionId: number; readOnly?: boolean }) {
  const jobText = useTexts(JOB_TEXTS);
  const api = useApi();
  const editor = useEditor(transactionNote, {
    preset: { transaction_id: transactionId },
    titles: { add: jobText('addNote'), edit: jobText('editNote') },
  });
  const notes = useQuery({
    queryKey: [transactionNote.name, 'all', transactionId],
    queryFn: () => api.getAll(transactionNote, { filter: { parentId: transactionId } }),
  });

  const addButton = !readOnly && (
    <IconLabelButton
      variant="outlined"
      icon={mdiPlus}
      label={jobText('addNote')}
      onClick={() => editor.add()}
    />
  );
  return (
    <Panel title={jobText('notes')} actions={addButton}>
      <QueryState query={notes} count={1} height={20} />
      {notes.data?.length === 0 && <Muted>{jobText('noNotes')}</Muted>}
      <PanelList label={jobText('notes')}>
        {(notes.data ?? []).map((note) => (
          <NoteItem key={note.id} note={note} onEdit={readOnly ? undefined : () => void editor.edit(note)} />
        ))}
      </PanelList>
      {editor.dialog}
    </Panel>
  );
}

function NoteItem({ note, onEdit }: { note: Note; onEdit?(): void }) {
  const { t, formatInstant } = useI18n();
  const jobText = useTexts(JOB_TEXTS);
  const { can } = useProfile();
  const [deleteOne] = useDelete();
  const removal = useAction(() => deleteOne(transactionNote.name, { id: note.id }, { returnPromise: true }), {
    question: { title: t('confirmDelete'), detail: note.text.slice(0, 200), yes: t('yesDelete') },
    success: 'deleted',
  });
  const name = displayId(transactionNote.idPrefix, note.id);
  const editor = note.version > 1 && note.updated_by !== note.created_by && note.updated_by;

  return (
    <li>
      <Inline gap={0}>
        <Muted sx={{ flex: 1 }}>
          {[note.created_by, formatInstant(note.created_at), editor && jobText('editedBy', { name: editor })]
            .filter(Boolean)
            .join(' · ')}
        </Muted>
        {onEdit && <IconAction label={`${t('edit')} ${name}`} icon={mdiPencilOutline} onClick={onEdit} />}
        {onEdit && can('delete', transactionNote) && (
          <IconAction
            label={`${t('delete')} ${name}`}
            icon={mdiTrashCanOutline}
            onClick={() => removal.run()}
          />
        )}
      </Inline>
      <Typography sx={{ whiteSpace: 'pre-line' }}>{note.text}</Typography>
    </li>
  );
}
