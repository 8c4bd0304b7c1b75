import { Button, Typography } from '@mui/material';
import { useState } from 'react';
import type { Row } from '../../../resources/define';
import { useI18n } from '../../providers';
import { Modal, ModalContent } from '../../ui';
import { ConflictQuestion } from './ConflictQuestion';
import type { Choice, Conflict, Decide } from './merge';

interface ConflictDialogProps {
  /** The record as it is stored now. */
  row: Row;
  conflicts: readonly Conflict[];
  /** Who changed each field. */
  authors: Record<string, string[]>;
  onSave(row: Row, decide: Decide): void;
  onClose(): void;
}

/** Shows both values of everything that two people changed. Nothing is saved until each has an answer. */
export function ConflictDialog({ row, conflicts, authors, onSave, onClose }: ConflictDialogProps) {
  const { t } = useI18n();
  const [choices, setChoices] = useState<Record<string, Choice>>({});
  const isAnswered = conflicts.every(({ key }) => key in choices);
  function submit() {
    onClose();
    onSave(row, ({ key }) => choices[key] ?? 'theirs');
  }
  const save = (
    <Button variant="contained" disabled={!isAnswered} onClick={submit}>
      {t('save')}
    </Button>
  );

  return (
    <Modal title={t('conflictTitle')} fillsPhone onClose={onClose}>
      <ModalContent onCancel={onClose} actions={save} sx={{ display: 'grid', alignContent: 'start', gap: 3 }}>
        <Typography color="textSecondary">{t('conflictHint')}</Typography>
        {conflicts.map((conflict) => (
          <ConflictQuestion
            key={conflict.key}
            conflict={conflict}
            author={
              authors[conflict.within?.name ?? conflict.name]?.join(', ') ?? row.updated_by ?? t('nobody')
            }
            choice={choices[conflict.key]}
            onChange={(choice) => setChoices({ ...choices, [conflict.key]: choice })}
          />
        ))}
      </ModalContent>
    </Modal>
  );
}
