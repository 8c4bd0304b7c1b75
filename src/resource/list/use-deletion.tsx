import { Box } from '@mui/material';
import { useDeleteMany, useListContext } from 'react-admin';
import { displayId } from '../../../contract/display-id';
import type { Row, Values } from '../../../resources/define';
import { fieldOf, ownedChildren, type Resource } from '../../../resources/define/resource';
import { textOf } from '../../fields';
import { catalogue, useApi, useI18n, useToast } from '../../providers';
import { PartlyRefused } from '../../providers/data-provider';
import { useAction, useConfirm } from '../../ui';

const LINES = { maxHeight: '40dvh', overflowY: 'auto', whiteSpace: 'pre-line' };
const refusalsIn = (error: Error) =>
  error instanceof PartlyRefused ? error.refusals : Promise.reject(error);

/** Says what would be deleted and asks. Then deletes each row that can be, and says which were refused and why. */
export function useDeletion(resource: Resource, onDeleted: () => void) {
  const api = useApi();
  const confirm = useConfirm();
  const toast = useToast();
  const i18n = useI18n();
  const { data: shown = [], selectedIds, onSelect } = useListContext<Row>();
  const [deleteMany, { isPending }] = useDeleteMany();

  /** A record without a title is known by its first column that says anything. */
  function nameOf(row: Values & { id: number }): string {
    const names = [...(resource.title in resource.fields ? [resource.title] : []), ...resource.columns];
    const texts = names.map((name) => textOf(name, fieldOf(resource, name), row, i18n));
    return `${displayId(resource.idPrefix, row.id)} ${texts.find(Boolean)?.slice(0, 80) ?? ''}`;
  }

  /** The children are counted for one record, and named for several. */
  async function childrenOf([parentId, ...others]: number[], child: Resource): Promise<string | false> {
    const name = i18n.label(child.label);
    const params = { filter: { parentId }, pagination: { page: 1, perPage: 1 }, meta: { options: false } };
    const list = others.length === 0 && (await api.getList(child.name, params).catch(() => undefined));
    return list
      ? list.total > 0 && `${i18n.formatNumber(list.total)} ${name}`
      : i18n.t('everyChild', { name });
  }

  async function remove(ids: number[]) {
    const isShown = ids.every((id) => shown.some((row) => row.id === id));
    const rows = isShown
      ? shown.filter(({ id }) => ids.includes(id))
      : (await api.getMany(resource.name, { ids })).data;
    const children = await Promise.all(
      ownedChildren(catalogue, resource).map((child) => childrenOf(ids, child)),
    );
    const names = children.filter(Boolean).join(', ');
    const detail = (
      <>
        <Box sx={LINES}>{rows.map(nameOf).join('\n')}</Box>
        {names && <p>{i18n.t('alsoDeleted', { names })}</p>}
      </>
    );
    if (!(await confirm({ title: i18n.t('confirmDelete'), detail, yes: i18n.t('yesDelete') }))) return;

    const found = { ids: rows.map(({ id }) => id) };
    const refusals = await deleteMany(resource.name, found, { returnPromise: true }).then(
      () => [],
      refusalsIn,
    );
    onSelect(selectedIds.filter((id) => !ids.includes(id) || refusals.some((each) => each.id === id)));
    if (refusals.length < rows.length) onDeleted();
    if (refusals.length === 0) return toast.success('deleted');
    // A dialog, because a reason that names other records takes longer to read than a toast lasts.
    const reasons = refusals.map(
      ({ id, error }) => `${displayId(resource.idPrefix, id)} ${i18n.errorMessage(error)}`,
    );
    const title = i18n.t('someRefused', { deleted: rows.length - refusals.length, refused: refusals.length });
    await confirm({ title, detail: <Box sx={LINES}>{reasons.join('\n\n')}</Box> });
  }

  const deletion = useAction((_api, ids: number[]) => remove(ids), { success: null });
  return { remove: deletion.run, isDeleting: isPending };
}
