import { mdiBookmarkOutline, mdiClose } from '@mdi/js';
import { Button, List, ListItem, ListItemButton, Popover, Stack, TextField } from '@mui/material';
import { type SubmitEvent } from 'react';
import { useStore } from 'react-admin';
import { useLocation, useNavigate } from 'react-router-dom';
import type { Resource } from '../../../resources/define';
import { useI18n, useProfile } from '../../providers';
import { IconAction, usePopup } from '../../ui';
import type { Columns } from './columns';

interface View {
  name: string;
  search: string;
  columns: Columns['chosen'];
}

/** A list's search, filters, order and columns under a name. They are each user's own, and stay in the browser. */
export function SavedViews({ resource, columns }: { resource: Resource; columns: Columns }) {
  const { t } = useI18n();
  const { user } = useProfile();
  const navigate = useNavigate();
  const { search } = useLocation();
  const [views, setViews] = useStore<View[]>(`views.${user.id}.${resource.name}`, []);
  const { button, popup, close } = usePopup('dialog');
  const without = (name: string) => views.filter((view) => view.name !== name);

  function save(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const name = String(new FormData(event.currentTarget).get('view')).trim();
    if (!name) return;
    const query = new URLSearchParams(search);
    query.set('page', '1');
    setViews([...without(name), { name, search: String(query), columns: columns.chosen }]);
    event.currentTarget.reset();
  }

  function open(view: View) {
    close();
    columns.setChosen(view.columns);
    void navigate({ search: view.search });
  }

  return (
    <>
      <IconAction size="medium" label={t('views')} icon={mdiBookmarkOutline} {...button} />
      <Popover
        {...popup}
        anchorOrigin={{ vertical: 'bottom', horizontal: 'right' }}
        transformOrigin={{ vertical: 'top', horizontal: 'right' }}
      >
        <List dense sx={{ width: 300, pb: 0 }}>
          {views.map((view) => (
            <ListItem
              key={view.name}
              disablePadding
              secondaryAction={
                <IconAction
                  label={t('removeEntry', { name: view.name })}
                  icon={mdiClose}
                  onClick={() => setViews(without(view.name))}
                />
              }
            >
              <ListItemButton
                onClick={() => open(view)}
                sx={{ typography: 'body1', py: 1, overflowWrap: 'anywhere' }}
              >
                {view.name}
              </ListItemButton>
            </ListItem>
          ))}
        </List>
        <Stack component="form" onSubmit={save} sx={{ width: 300, p: 2, gap: 1 }}>
          <TextField name="view" label={t('viewName')} helperText={t('viewsHint')} autoComplete="off" />
          <Button type="submit" variant="outlined">
            {t('saveView')}
          </Button>
        </Stack>
      </Popover>
    </>
  );
}
