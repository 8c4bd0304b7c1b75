import { mdiPrinterOutline } from '@mdi/js';
import { Button } from '@mui/material';
import { useState } from 'react';
import { formatDay } from '../../../contract/calendar-day';
import { JOB_TEXTS } from '../../../i18n/jobs';
import transaction from '../../../resources/transactions/transaction';
import { useI18n, useTexts } from '../../providers';
import { Icon, Inline, Muted, Panel, Strong, useModule } from '../../ui';
import { AttachedFile } from './AttachedFile';
import { PanelList } from './PanelList';
import type { Shipment } from './rows';

const PAPERS = ['suratJalan', 'arrivalNotice'] as const;
const loadDialog = () => import('./papers/PaperDialog');

/** The documents that a shipment has or awaits, and the papers that are printed from it. */
export function DocumentsPanel({ shipment, readOnly }: { shipment: Shipment; readOnly?: boolean }) {
  const { label, language } = useI18n();
  const jobText = useTexts(JOB_TEXTS);
  const [paper, setPaper] = useState<(typeof PAPERS)[number]>();
  const dialog = useModule(paper && loadDialog);
  const title = label(transaction.fields.documents.label);

  return (
    <Panel title={title}>
      {shipment.documents.length === 0 && (
        <Muted>{jobText(readOnly ? 'noDocuments' : 'addDocumentsInForm')}</Muted>
      )}
      <PanelList label={title}>
        {shipment.documents.map(({ kind, needed_by, file, ...rest }, at) => (
          <li key={at}>
            <Strong>{kind}</Strong>
            {file ? (
              <AttachedFile {...rest} resource={transaction} file={file} remark={null} />
            ) : (
              <Muted>
                {needed_by
                  ? jobText('awaitedBy', { day: formatDay(needed_by, language) })
                  : jobText('awaited')}
              </Muted>
            )}
          </li>
        ))}
      </PanelList>
      <Inline sx={{ mt: 1.5 }}>
        {PAPERS.map((each) => (
          <Button
            key={each}
            size="small"
            variant="outlined"
            startIcon={<Icon path={mdiPrinterOutline} />}
            onClick={() => setPaper(each)}
          >
            {jobText(each)}
          </Button>
        ))}
      </Inline>
      {paper && dialog && (
        <dialog.PaperDialog paper={paper} shipment={shipment} onClose={() => setPaper(undefined)} />
      )}
    </Panel>
  );
}
