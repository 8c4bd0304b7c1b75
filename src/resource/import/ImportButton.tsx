import { mdiTrayArrowUp } from '@mdi/js';
import { useState } from 'react';
import { isReference } from '../../../resources/define/fields/reference';
import { isView, type Resource } from '../../../resources/define/resource';
import { catalogue, useI18n, useProfile } from '../../providers';
import { MenuButton, useModule } from '../../ui';

const loadDialog = () => import('./ImportDialog');

/** Imports a list's records, or those of their children that have no list of their own. */
export function ImportButton({
  resource,
  withoutChildren,
}: {
  resource: Resource;
  withoutChildren?: boolean;
}) {
  const { t, label } = useI18n();
  const { hasExtension, showsAction } = useProfile();
  const [chosen, setChosen] = useState<Resource>();
  const dialog = useModule(chosen && loadDialog);

  const children = catalogue.all.filter(({ route, parent, fields }) => {
    const field = parent && fields[parent.field];
    return !route && isReference(field) && catalogue.get(field.target).table === resource.table;
  });
  const items = [resource, ...(withoutChildren ? [] : children)]
    .filter((each) => showsAction('create', each))
    .map((each) => ({ label: label(each.label), onClick: () => setChosen(each) }));
  if (!hasExtension('spreadsheets') || isView(resource) || items.length === 0) return null;

  return (
    <>
      <MenuButton icon={mdiTrayArrowUp} items={items}>
        {t('import')}
      </MenuButton>
      {chosen && dialog && <dialog.ImportDialog resource={chosen} onClose={() => setChosen(undefined)} />}
    </>
  );
}
