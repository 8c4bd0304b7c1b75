import { Button } from '@mui/material';
import { flushSync } from 'react-dom';
import type { Row } from '../../../resources/define';
import { mapVersions } from '../../fields/merge-lists';
import { useApi, useI18n, useProfile, useToast } from '../../providers';
import { Inline, useAction } from '../../ui';
import { ConflictDialog } from './ConflictDialog';
import { formValues, zonedTimes } from './form-values';
import { merge, type Conflict, type Decide } from './merge';
import type { RecordFormState } from './use-record-form';

/** What a form offers when somebody else has saved its record since it was opened. */
export function ConflictActions({ state, id }: { state: RecordFormState; id: number }) {
  const { resource, form, fields, start, restart } = state;
  const { t, labelInText, timeZone } = useI18n();
  const { hasExtension } = useProfile();
  const api = useApi();
  const toast = useToast();
  const latest = async () => (await api.getOne(resource.name, { id })).data;

  /** Times are compared as clocks show them, so that one person's time goes with the other's port. */
  function mergeWith(row: Row, decide: Decide) {
    const records = { base: start, mine: form.getValues(), theirs: formValues(fields, row) };
    const onClock = mapVersions(records, (each) => ({
      ...each,
      ...zonedTimes(fields, each, timeZone, false),
    }));
    const merged = merge(fields, onClock, decide);
    return { ...merged, ...zonedTimes(fields, merged, timeZone, true) };
  }

  function saveMerged(row: Row, decide: Decide): void {
    const merged = mergeWith(row, decide);
    // An instruction such as "The last ETA was a mistake" was given about a value that they have changed since.
    const outdated = fields.filter(
      ([name, field]) =>
        !(name in resource.fields) && merged[name] && field.when?.(row, start) && !field.when(start, start),
    );
    for (const [name] of outdated) if (typeof merged[name] !== 'string') merged[name] = start[name];
    flushSync(() => restart(row, merged));
    if (outdated.length === 0) return document.forms.namedItem(state.id)?.requestSubmit();
    const names = outdated.map(([, field]) => `"${labelInText(field.label)}"`).join(', ');
    form.setError('root.serverError', { message: t('checkAgain', { names }) });
  }

  /** Saves at once if nothing clashes, and otherwise gives what the dialog has to ask. */
  async function compare() {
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
  }
  const reapply = useAction(compare, { success: null });
  const reload = () =>
    latest()
      .then(restart)
      .then(() => form.clearErrors(), toast.failure);

  return (
    <Inline sx={{ mt: 1 }}>
      <Button size="small" variant="contained" onClick={() => reapply.run()}>
        {t('reapply')}
      </Button>
      <Button size="small" color="inherit" variant="outlined" onClick={reload}>
        {t('reload')}
      </Button>
      {reapply.data && <ConflictDialog {...reapply.data} onClose={reapply.reset} onSave={saveMerged} />}
    </Inline>
  );
}
