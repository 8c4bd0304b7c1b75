import { Button, TextField } from '@mui/material';
import { useState, type SubmitEvent } from 'react';
import { isDay } from '../../../../contract/calendar-day';
import { displayId } from '../../../../contract/display-id';
import { dayIn } from '../../../../contract/instant';
import { LANGUAGES, languageOf } from '../../../../contract/label';
import { LIMITS } from '../../../../contract/limits';
import { paperTexts } from '../../../../i18n/papers';
import { JOB_TEXTS } from '../../../../i18n/jobs';
import transaction from '../../../../resources/transactions/transaction';
import { Picker } from '../../../fields/inputs/Picker';
import { useApi, useCompany, useI18n, useTexts } from '../../../providers';
import { Grid, Modal, ModalContent, Select } from '../../../ui';
import { usePrint } from '../../../ui/print/use-print';
import type { Shipment } from '../rows';
import { useTracking } from '../use-tracking';
import { arrivalNotice } from './arrival-notice';
import { suratJalan, type Trip } from './surat-jalan';

interface PaperDialogProps {
  paper: 'suratJalan' | 'arrivalNotice';
  shipment: Shipment;
  onClose(): void;
}

/** Asks for a paper's language and, for a surat jalan, about the truck. It stays open, since the next truck needs one too. */
export function PaperDialog({ paper, shipment, onClose }: PaperDialogProps) {
  const { t, timeZone } = useI18n();
  const jobText = useTexts(JOB_TEXTS);
  const api = useApi();
  const { print, isPreparing } = usePrint();
  const [chosen, setLanguage] = useState<string>();
  const ofConsignee = useTracking(shipment.id, true).data?.consignee_language;
  const ofCompany = useCompany().language;
  // A surat jalan is read by an Indonesian driver too.
  const language = chosen ?? ofConsignee ?? (paper === 'suratJalan' ? 'id' : ofCompany);
  const [trip, setTrip] = useState<Trip>(() => ({
    number: `SJ/${displayId(transaction.idPrefix, shipment.id)}`,
    date: dayIn(new Date(), timeZone),
    vehicle: '',
    driver: '',
    container: '',
  }));

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (trip.date && !isDay(trip.date)) return;
    // The paper is made from the shipment as it is stored at this moment.
    void print(async () => {
      const { id } = shipment;
      const [{ data }, detail] = await Promise.all([
        api.getOne(transaction.name, { id }),
        api.call('GET transaction/detail', { query: { id } }),
      ]);
      return paper === 'suratJalan'
        ? suratJalan(data as Shipment, detail, trip, languageOf(language))
        : arrivalNotice(data as Shipment, detail, languageOf(language));
    });
  }

  const printButton = (
    <Button type="submit" variant="contained" loading={isPreparing}>
      {t('print')}
    </Button>
  );
  return (
    <Modal title={jobText(paper)} maxWidth="xs" onClose={onClose}>
      <form onSubmit={submit} style={{ display: 'contents' }}>
        <ModalContent onCancel={onClose} actions={printButton} sx={{ py: 3 }}>
          <Grid gap={2.5}>
            <Select
              label={t('language')}
              choices={[
                ['id', LANGUAGES.id],
                ['en', LANGUAGES.en],
              ]}
              value={language}
              onChange={setLanguage}
              autoFocus
            />
            {paper === 'suratJalan' && <TripInputs shipment={shipment} trip={trip} onChange={setTrip} />}
          </Grid>
        </ModalContent>
      </form>
    </Modal>
  );
}

function TripInputs({
  shipment,
  trip,
  onChange,
}: {
  shipment: Shipment;
  trip: Trip;
  onChange(trip: Trip): void;
}) {
  const { t, label, language } = useI18n();
  const jobText = useTexts(JOB_TEXTS);
  const texts = paperTexts(language);
  const numbers = [...new Set(shipment.containers.map(({ number }) => number))];
  const isBadDate = trip.date !== '' && !isDay(trip.date);
  const textInput = (name: 'number' | 'vehicle' | 'driver', helperText?: string) => (
    <TextField
      name={name}
      label={texts[name]}
      helperText={helperText}
      value={trip[name]}
      onChange={(event) => onChange({ ...trip, [name]: event.target.value })}
      slotProps={{ htmlInput: { maxLength: LIMITS.textLength } }}
    />
  );

  return (
    <>
      {textInput('number')}
      <Picker
        name="date"
        label={texts.date}
        value={trip.date}
        error={isBadDate}
        helperText={isBadDate && t('notADay')}
        onChange={(date) => onChange({ ...trip, date })}
      />
      {numbers.length > 1 && (
        <Select
          label={label(transaction.fields.containers.label)}
          choices={[['', t('all')], ...numbers.map((number) => [number, number] as const)]}
          value={trip.container}
          onChange={(container) => onChange({ ...trip, container })}
          slotProps={{ select: { displayEmpty: true }, inputLabel: { shrink: true } }}
        />
      )}
      {textInput('vehicle')}
      {textInput('driver', jobText('leftToWrite'))}
    </>
  );
}
