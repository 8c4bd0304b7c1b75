import { Alert, Box, Button, FormControlLabel, Radio, RadioGroup, Skeleton, Typography } from '@mui/material';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useGetMany } from 'react-admin';
import type { MergeReport } from '../../../contract/calls/merge';
import { displayId } from '../../../contract/display-id';
import { MERGE_TEXTS } from '../../../i18n/merge';
import type { Row } from '../../../resources/define';
import { fieldOf, type Resource } from '../../../resources/define/resource';
import { textOf } from '../../fields';
import { useApi, useI18n, useTexts, useToast } from '../../providers';
import { Grid, LabelledCheckbox, Modal, ModalContent, Muted, OUTLINE, Strong } from '../../ui';
import { unlessSecondClick } from '../../ui/second-click';

interface MergeDialogProps {
  resource: Resource;
  ids: number[];
  onClose(): void;
  onMerged(): void;
}

/** Choose the record to keep, see what will move, and merge. The oldest is offered first. */
export function MergeDialog({ resource, ids, onClose, onMerged }: MergeDialogProps) {
  const t = useTexts(MERGE_TEXTS);
  const i18n = useI18n();
  const api = useApi();
  const toast = useToast();
  const [keep, setKeep] = useState(Math.min(...ids));
  const [keepsLink, setKeepsLink] = useState(false);
  const { data: rows = [] } = useGetMany<Row>(resource.name, { ids });
  const preview = useQuery({
    queryKey: ['merge preview', resource.name, keep, ids, keepsLink],
    queryFn: () =>
      api.call('GET {resource}/merge_preview', { resource, query: { keep, ids, keep_link: keepsLink } }),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    gcTime: 0,
  });
  const merging = useMutation({
    mutationFn: () =>
      api.call('POST {resource}/merge', { resource, body: { keep, ids, keep_link: keepsLink ? 1 : 0 } }),
    onSuccess() {
      toast.success('saved');
      onMerged();
      onClose();
    },
  });
  const error = merging.error ?? preview.error;
  // A record without a name is known by its columns.
  const naming =
    resource.title in resource.fields
      ? [resource.title, resource.hint ?? []].flat()
      : resource.columns.filter((name) => name in resource.fields);
  const namesOf = (row?: Row) =>
    naming.flatMap((name) => (row && textOf(name, fieldOf(resource, name), row, i18n)) || []);

  function choose(id: number) {
    merging.reset();
    setKeep(id);
    setKeepsLink(false);
  }
  return (
    <Modal
      title={t('mergeTitle', { name: i18n.label(resource.label) })}
      fillsPhone
      isBusy={merging.isPending}
      onClose={onClose}
    >
      <ModalContent
        onCancel={onClose}
        actions={
          <Button
            variant="contained"
            disabled={!preview.data || preview.isPlaceholderData}
            loading={merging.isPending}
            onClick={unlessSecondClick(() => merging.mutate())}
          >
            {t('merge')}
          </Button>
        }
      >
        <Grid gap={2} sx={{ overflowWrap: 'anywhere' }}>
          <div>
            <Strong component="h3">{t('whichToKeep')}</Strong>
            <RadioGroup
              aria-label={t('whichToKeep')}
              value={keep}
              onChange={(_event, id) => choose(Number(id))}
            >
              {ids
                .toSorted((a, b) => a - b)
                .map((id) => (
                  <FormControlLabel
                    key={id}
                    value={id}
                    control={<Radio size="small" autoFocus={id === keep} />}
                    label={[
                      displayId(resource.idPrefix, id),
                      ...namesOf(rows.find((row) => row.id === id)),
                    ].join(' · ')}
                  />
                ))}
            </RadioGroup>
          </div>
          {error && <Alert severity="error">{i18n.errorMessage(error)}</Alert>}
          {preview.data && preview.data.warnings.length > 0 && (
            <Alert severity="warning">
              {preview.data.warnings.map((warning) => (
                <div key={warning}>{warning}</div>
              ))}
              {preview.data.can_keep_link === 1 && (
                <LabelledCheckbox
                  label={t('keepLink')}
                  checked={keepsLink}
                  onChange={(_event, isOn) => setKeepsLink(isOn)}
                />
              )}
            </Alert>
          )}
          {preview.data ? (
            <Effects report={preview.data} />
          ) : (
            !error && <Skeleton variant="rounded" height={120} />
          )}
          <Muted>{t('mergeHint')}</Muted>
        </Grid>
      </ModalContent>
    </Modal>
  );
}

function Effects({ report }: { report: MergeReport }) {
  const t = useTexts(MERGE_TEXTS);
  const { formatNumber } = useI18n();
  const parts = (['moved', 'folded', 'taken', 'dropped', 'repeated'] as const).filter(
    (part) => report[part].length > 0,
  );
  return (
    <Grid gap={1.5} sx={{ p: 2, minHeight: 120, alignContent: 'start', ...OUTLINE }}>
      {report.moved.length === 0 && <Muted>{t('nothingMoves')}</Muted>}
      {parts.map((part) => (
        <div key={part}>
          <Strong component="h3">{t(part)}</Strong>
          {report[part].map((item, at) => (
            <Typography key={at} variant="body2">
              <Box component="span" sx={{ color: 'text.secondary' }}>
                {item.label}:
              </Box>{' '}
              {'count' in item ? formatNumber(item.count) : item.value}
            </Typography>
          ))}
        </div>
      ))}
    </Grid>
  );
}
