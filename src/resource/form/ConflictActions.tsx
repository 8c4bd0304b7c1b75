import { Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { flushSync } from 'react-dom';
import type { Row } from '../../../resources/define/row';
import { useApi, useI18n, useProfile, useToast } from '../../providers';
import { Inline } from '../../ui';
import { ConflictDialog } from './ConflictDialog';
import { formValues } from './form-values';
import { merge, type Conflict, type Decide } from './merge';
import type { RecordFormState } from './use-record-form';

/** What a form offers when somebody else has saved its record since it was opened. */
export function ConflictActions({ state, id }: { state: RecordFormState; id: number }) {
  const { resource, form, fields, start, restart } = state;
  const { t } = useI18n();
  const { hasExtension } = useProfile();
  const api = useApi();
  const toast = useToast();
  const latest = async () => (await api.getOne(resource.name, { id })).data;
  const mergeWith = (row: Row, decide: Decide) =>
    merge(fields, { base: start, mine: form.getValues(), theirs: formValues(fields, row) }, decide);

  function saveMerged(row: Row, decide: Decide): void {
    reapply.reset();
    flushSync(() => restart(row, mergeWith(row, decide)));
    document.forms.namedItem(state.id)?.requestSubmit();
  }

  const reapply = useMutation({
    async mutationFn() {
      const row = await latest();
      const conflicts: Conflict[] = [];
      mergeWith(row, (conflict) => {
        conflicts.push(conflict);
        return 'theirs';
      });
      if (conflicts.length === 0) return void saveMerged(row, () => 'theirs');
      const request = { resource, id, query: { since_version: Number(start.version) } };
      const authors = hasExtension('history') ? await api.call('GET {resource}/changed_by/:id', request) : {};
      return { row, conflicts, authors };
    },
    onError: (error) => toast.failure(error),
  });
  const reload = () =>
    latest()
      .then(restart)
      .then(() => form.clearErrors(), toast.failure);

  return (
    <Inline sx={{ mt: 1 }}>
      <Button size="small" variant="contained" loading={reapply.isPending} onClick={() => reapply.mutate()}>
        {t('reapply')}
      </Button>
      <Button size="small" color="inherit" variant="outlined" onClick={reload}>
        {t('reload')}
      </Button>
      {reapply.data && <ConflictDialog {...reapply.data} onClose={reapply.reset} onSave={saveMerged} />}
    </Inline>
  );
}
