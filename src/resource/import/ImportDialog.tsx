import { Alert, Button, LinearProgress, Step, StepLabel, Stepper } from '@mui/material';
import { useIsMutating } from '@tanstack/react-query';
import { useState, type ComponentProps } from 'react';
import { ApiError } from '../../../contract/api-error';
import { IMPORT_TEXTS } from '../../../i18n/import';
import type { Resource } from '../../../resources/define';
import { useI18n, useTexts } from '../../providers';
import { Modal, ModalContent, Muted } from '../../ui';
import { unlessSecondClick } from '../../ui/second-click';
import { useLeaveGuard } from '../../ui/use-discard';
import { ColumnsStep } from './ColumnsStep';
import { FileStep } from './FileStep';
import { PreviewStep } from './PreviewStep';
import { UndoImportButton } from './UndoImportButton';
import { useImport, type Import } from './use-import';

const STEPS = ['stepFile', 'stepColumns', 'stepPreview'] as const;
const STEP = {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignContent: 'start',
  gap: 2.5,
  py: 3,
  minHeight: 280,
};

interface ImportDialogProps {
  resource: Resource;
  onClose(): void;
}

/** Choose a file, check its columns, see what it would do, and commit. */
export function ImportDialog({ resource, onClose }: ImportDialogProps) {
  const t = useTexts(IMPORT_TEXTS);
  const { label } = useI18n();
  const [file, setFile] = useState<File>();
  const isBusy = useIsMutating() > 0;
  useLeaveGuard(isBusy);

  return (
    <Modal
      title={t('importTitle', { name: label(resource.label) })}
      maxWidth="md"
      fillsPhone
      ignoresBackdrop
      {...{ isBusy, onClose }}
    >
      {file ? (
        <WithFile resource={resource} file={file} onBack={() => setFile(undefined)} onClose={onClose} />
      ) : (
        <Frame step={0} onCancel={onClose}>
          <FileStep resource={resource} onFile={setFile} />
        </Frame>
      )}
    </Modal>
  );
}

function WithFile({ resource, file, onBack, onClose }: ImportDialogProps & { file: File; onBack(): void }) {
  const i18n = useI18n();
  const t = useTexts(IMPORT_TEXTS);
  const state = useImport(resource, file);
  const { report, error, commit, isChecking } = state;
  const [isMapped, setMapped] = useState(false);
  const isReady = report !== undefined && !isChecking && !(error && commit.isIdle);
  const canCommit =
    isReady &&
    !report.blocked &&
    report.created + report.updated > 0 &&
    (report.error_count === 0 || state.skipsInvalid);

  const actions = report?.committed ? (
    <>
      {report.import_id !== null && (
        <UndoImportButton importId={report.import_id} resource={resource} onUndone={onClose} />
      )}
      <Button variant="contained" onClick={onClose} autoFocus>
        {t('done')}
      </Button>
    </>
  ) : (
    <>
      <Button
        color="inherit"
        onClick={isMapped ? () => setMapped(false) : onBack}
        disabled={commit.isPending}
      >
        {t('back')}
      </Button>
      <Button
        variant="contained"
        onClick={unlessSecondClick(() => (isMapped ? commit.mutate() : setMapped(true)))}
        disabled={
          isMapped
            ? !canCommit
            : !isReady || report.needs_date_order || report.needs_year || report.needs_decimal_mark
        }
        loading={commit.isPending}
      >
        {t(isMapped ? 'import' : 'next')}
      </Button>
    </>
  );

  return (
    <Frame
      step={report?.committed ? STEPS.length : isMapped ? 2 : 1}
      aside={<Progress state={state} />}
      actions={actions}
    >
      {error && (
        <Alert severity="error">
          {i18n.errorMessage(error)}{' '}
          {commit.error instanceof ApiError && commit.error.status === 0 && t('importUnsure')}
        </Alert>
      )}
      {report &&
        (isMapped ? (
          <PreviewStep state={state} report={report} />
        ) : (
          <ColumnsStep resource={resource} state={state} report={report} />
        ))}
    </Frame>
  );
}

function Frame({ step, ...content }: ComponentProps<typeof ModalContent> & { step: number }) {
  const t = useTexts(IMPORT_TEXTS);
  return (
    <>
      <Stepper activeStep={step} sx={{ px: 2, pb: 2 }}>
        {STEPS.map((key) => (
          <Step key={key}>
            <StepLabel>{t(key)}</StepLabel>
          </Step>
        ))}
      </Stepper>
      <ModalContent key={step} sx={STEP} {...content} />
    </>
  );
}

function Progress({ state: { progress, commit, isChecking } }: { state: Import }) {
  const t = useTexts(IMPORT_TEXTS);
  const { formatNumber } = useI18n();
  if (!isChecking && !commit.isPending) return null;
  const doing = t(commit.isPending ? 'importing' : 'readingFile');

  return (
    <>
      <Muted noWrap>
        {progress
          ? `${doing}: ${t('progressOf', { done: formatNumber(progress.done), total: formatNumber(progress.total) })}`
          : doing}
      </Muted>
      <LinearProgress
        aria-label={doing}
        variant={progress ? 'determinate' : 'indeterminate'}
        value={progress && (progress.done / progress.total) * 100}
      />
    </>
  );
}
