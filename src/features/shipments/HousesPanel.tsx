import { mdiPlus } from '@mdi/js';
import { Box, Button, Link as MuiLink } from '@mui/material';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { formatDay } from '../../../contract/calendar-day';
import type { House } from '../../../contract/calls/shipments';
import { displayId } from '../../../contract/display-id';
import { JOB_TEXTS } from '../../../i18n/jobs';
import transaction from '../../../resources/transactions/transaction';
import { useCall, useI18n, useProfile, useTexts } from '../../providers';
import { ColorChip, Icon, Inline, Muted, Panel, QueryState, Strong } from '../../ui';
import type { BulkForm } from './bulk-forms';
import { BulkDialog } from './BulkDialog';
import { copyState } from './copy';
import { PanelList } from './PanelList';
import { CREATE_PATH, updatePath, viewPath } from './paths';
import type { Shipment } from './rows';

/** The shipments under this one's master B/L, and what can be done to all of them. */
export function HousesPanel({ shipment, readOnly }: { shipment: Shipment; readOnly?: boolean }) {
  const { t } = useI18n();
  const jobText = useTexts(JOB_TEXTS);
  const { can } = useProfile();
  const query = useCall('GET transaction/houses/:id', { id: shipment.id });
  const [dialog, setDialog] = useState<{ form: BulkForm; ids: number[] }>();
  const houses = query.data ?? [];
  // A new status would open a delivered or cancelled house again, but its box may still be out.
  const open = houses.filter(({ closed_on }) => !closed_on);
  const actions = [
    ['addStatus', open],
    ['moveEta', open],
    ['containerReturn', shipment.containers.length > 0 ? houses : []],
  ] as const;

  return (
    <Panel title={jobText('houses')}>
      <Muted sx={{ mt: -2, mb: 1, overflowWrap: 'anywhere' }}>{`Master B/L ${shipment.master_bl}`}</Muted>
      <QueryState query={query} count={1} height={48} />
      <PanelList label={jobText('houses')}>
        {houses.map((house) => (
          <HouseItem key={house.id} house={house} isThis={house.id === shipment.id} />
        ))}
      </PanelList>
      <Inline sx={{ mt: 1.5 }}>
        {!readOnly &&
          houses.length > 1 &&
          actions.map(
            ([form, some]) =>
              some.length > 0 && (
                <Button
                  key={form}
                  size="small"
                  variant="outlined"
                  onClick={() => setDialog({ form, ids: some.map(({ id }) => id) })}
                >
                  {jobText('forAll', { action: t(form) })}
                </Button>
              ),
          )}
        {can('create', transaction) && (
          <Button
            size="small"
            component={Link}
            to={CREATE_PATH}
            state={copyState(shipment, 'house')}
            startIcon={<Icon path={mdiPlus} />}
          >
            {jobText('addHouse')}
          </Button>
        )}
      </Inline>
      {!readOnly && open.length > 0 && open.length < houses.length && (
        <Muted sx={{ mt: 1 }}>{jobText('closedHousesStay')}</Muted>
      )}
      {dialog && (
        <BulkDialog
          {...dialog}
          title={jobText(dialog.ids.length === 1 ? 'forOneHouse' : 'forHouses', {
            action: t(dialog.form),
            count: dialog.ids.length,
          })}
          onlyOpen={dialog.form !== 'containerReturn'}
          onClose={() => setDialog(undefined)}
        />
      )}
    </Panel>
  );
}

function HouseItem({ house, isThis }: { house: House; isThis: boolean }) {
  const { language } = useI18n();
  const jobText = useTexts(JOB_TEXTS);
  const pathOf = useProfile().can('update', transaction) ? updatePath : viewPath;
  const name = [displayId(transaction.idPrefix, house.id), house.bl].filter(Boolean).join(' · ');
  return (
    <Inline component="li" aria-current={isThis || undefined}>
      <Box sx={{ flex: '1 1 180px', minWidth: 0 }}>
        <Strong>
          {isThis ? (
            `${name} (${jobText('thisHouse')})`
          ) : (
            <MuiLink component={Link} to={pathOf(house)}>
              {name}
            </MuiLink>
          )}
        </Strong>
        <Muted>{house.consignee_name}</Muted>
        <Muted>{`ETA ${formatDay(house.eta, language)}`}</Muted>
      </Box>
      {house.current_status_name && (
        <ColorChip label={house.current_status_name} color={house.current_status_color} />
      )}
    </Inline>
  );
}
