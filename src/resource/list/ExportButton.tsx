import { mdiTrayArrowDown } from '@mdi/js';
import { useMutation } from '@tanstack/react-query';
import { useListContext } from 'react-admin';
import { SHEET_FORMATS, type SheetFormat } from '../../../contract/import';
import type { Resource } from '../../../resources/define/resource';
import { useDownload } from '../../ui/use-download';
import { MenuButton } from '../../ui/MenuButton';
import { useApi } from '../../providers/use-api';
import { useProfile } from '../../providers/use-profile';
import { useI18n } from '../../providers/use-i18n';

/** Downloads every row that the list around selects, in its order. */
export function ExportButton({ resource, parentId }: { resource: Resource; parentId?: number }) {
  const { t } = useI18n();
  const { hasExtension } = useProfile();
  const api = useApi();
  const download = useDownload();
  const { sort, filterValues } = useListContext();
  const exporting = useMutation({
    mutationFn: (format: SheetFormat) =>
      download(
        api
          .getExport(resource.name, { sort, filter: { ...filterValues, parentId }, format })
          .then(({ data }) => data),
      ),
  });
  if (!hasExtension('spreadsheets')) return null;

  const items = SHEET_FORMATS.map((format) => ({
    label: t(format),
    onClick: () => exporting.mutate(format),
  }));
  return (
    <MenuButton icon={mdiTrayArrowDown} items={items} loading={exporting.isPending}>
      {t('export')}
    </MenuButton>
  );
}
