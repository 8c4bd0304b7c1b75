import { mdiTrayArrowDown } from '@mdi/js';
import { useListContext } from 'react-admin';
import { SHEET_FORMATS, type SheetFormat } from '../../../contract/import';
import type { Resource } from '../../../resources/define';
import { useI18n, useProfile } from '../../providers';
import { MenuButton, useDownload } from '../../ui';

/** Downloads every row that the list around selects, in its order. */
export function ExportButton({ resource }: { resource: Resource }) {
  const { t } = useI18n();
  const { sort, filter, filterValues } = useListContext();
  const download = useDownload((api, format: SheetFormat) =>
    api.getExport(resource.name, { sort, filter: { ...filterValues, ...filter }, format }),
  );
  if (!useProfile().hasExtension('spreadsheets')) return null;

  const items = SHEET_FORMATS.map((format) => ({ label: t(format), onClick: () => download.mutate(format) }));
  return (
    <MenuButton icon={mdiTrayArrowDown} items={items} loading={download.isPending}>
      {t('export')}
    </MenuButton>
  );
}
