import { mdiEyeOutline, mdiPencilOutline, mdiTrashCanOutline } from '@mdi/js';
import { displayId } from '../../../contract/display-id';
import { ICONS } from '../../../contract/icons';
import { adminPath } from '../../../contract/paths';
import type { Row } from '../../../resources/define';
import { useI18n, useProfile, useRow } from '../../providers';
import { IconAction } from '../../ui';
import { Slot } from '../custom';
import { useUsedIn } from '../use-used-in';
import type { RowActions } from './use-row-actions';

/** The buttons of the row in the `RecordContext` around. `whenNone` stands in their place if there are none. */
export function RowButtons({ actions, whenNone }: { actions: RowActions; whenNone?: string }) {
  const { resource, custom, edit, remove, state } = actions;
  const { t, label } = useI18n();
  const { can } = useProfile();
  const row = useRow(resource);
  const usedIn = useUsedIn(resource, row);
  const id = displayId(resource.idPrefix, row.id);
  const viewPath = !edit && custom.showPath;
  const links = (resource.links ?? []).filter(({ needs }) => can(needs, resource));

  if (!usedIn && !viewPath && !edit && !remove && links.length === 0 && !custom.rowActions) return whenNone;
  return (
    <>
      <Slot content={custom.rowActions} />
      {usedIn && (
        <IconAction
          label={t('listOf', { list: usedIn.label, name: id })}
          icon={usedIn.icon}
          to={usedIn.path}
        />
      )}
      {viewPath && <DetailButton actions={actions} path={viewPath} />}
      {edit && (
        <IconAction
          label={`${t('edit')} ${id}`}
          icon={mdiPencilOutline}
          {...(custom.editPath ? { to: custom.editPath(row), state } : { onClick: () => edit(row) })}
        />
      )}
      {links.map((link) => (
        <IconAction
          key={link.path}
          label={`${label(link.label)} ${id}`}
          icon={ICONS[link.icon]}
          to={adminPath(`${resource.route}/${row.id}/${link.path}`)}
        />
      ))}
      {remove && (
        <IconAction
          label={`${t('delete')} ${id}`}
          icon={mdiTrashCanOutline}
          onClick={() => remove([row.id])}
        />
      )}
    </>
  );
}

export function DetailButton({
  actions: { resource },
  path,
}: {
  actions: RowActions;
  path(row: Row): string;
}) {
  const { t } = useI18n();
  const row = useRow(resource);
  return (
    <IconAction
      label={`${t('detail')} ${displayId(resource.idPrefix, row.id)}`}
      icon={mdiEyeOutline}
      to={path(row)}
    />
  );
}
