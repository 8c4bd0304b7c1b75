import Button from '@mui/material/Button';
import FormControlLabel from '@mui/material/FormControlLabel';
import Radio from '@mui/material/Radio';
import RadioGroup from '@mui/material/RadioGroup';
import TextField from '@mui/material/TextField';
import Typography from '@mui/material/Typography';
import { useState } from 'react';
import type { Field } from '../../../resources/define/fields';
import type { Values } from '../../../resources/define/fields/field-type';
import { fieldOf, type Resource } from '../../../resources/define/resource';
import type { Row } from '../../../resources/define/row';
import { browserPart } from '../../fields';
import { useI18n } from '../../providers/use-i18n';
import { useProfile } from '../../providers/use-profile';
import { Modal, ModalContent } from '../../ui/Modal';
import type { Choice, Conflict, Decide } from './merge';

interface ConflictDialogProps {
  resource: Resource;
  /** The record as it is stored now. */
  row: Row;
  conflicts: readonly Conflict[];
  /** Who changed each field. */
  authors: Record<string, string[]>;
  onSave(decide: Decide): void;
  onClose(): void;
}

/** Shows both values of everything that two people changed. Nothing is saved until each has an answer. */
export function ConflictDialog({ resource, row, conflicts, authors, onSave, onClose }: ConflictDialogProps) {
  const { t } = useI18n();
  const [choices, setChoices] = useState<Record<string, Choice>>({});
  const choiceOf = ({ path }: Conflict) => choices[path.join()];
  const actions = (
    <Button
      variant="contained"
      disabled={!conflicts.every(choiceOf)}
      onClick={() => onSave((each) => choiceOf(each) ?? 'theirs')}
    >
      {t('save')}
    </Button>
  );

  return (
    <Modal title={t('conflictTitle')} fillsPhone onClose={onClose}>
      <ModalContent
        onCancel={onClose}
        actions={actions}
        sx={{ display: 'grid', alignContent: 'start', gap: 3 }}
      >
        <Typography color="textSecondary">{t('conflictHint')}</Typography>
        {conflicts.map((conflict) => (
          <Question
            key={conflict.path.join()}
            conflict={conflict}
            within={fieldOf(resource, conflict.path[0] ?? '')}
            author={authors[conflict.path[0] ?? '']?.join(', ') ?? row.updated_by ?? t('nobody')}
            choice={choiceOf(conflict)}
            onChange={(choice) => setChoices({ ...choices, [conflict.path.join()]: choice })}
          />
        ))}
      </ModalContent>
    </Modal>
  );
}

interface QuestionProps {
  conflict: Conflict;
  /** The record's own field, which for a cell is its repeating rows. */
  within: Field;
  author: string;
  choice?: Choice;
  onChange(choice: Choice): void;
}

function Question({ conflict, within, author, choice, onChange }: QuestionProps) {
  const { name, field, row, combined } = conflict;
  const i18n = useI18n();
  const { user } = useProfile();

  function textOf(key: string, shown: Field, values: Values): string {
    const { text, historyText = text } = browserPart(shown);
    const value = values[key];
    return value instanceof File ? value.name : historyText({ name: key, field: shown, row: values, i18n });
  }
  const [firstCell] = 'fields' in within ? Object.entries(within.fields) : [];
  const title = [
    row && firstCell && `${i18n.label(within.label)} ${textOf(...firstCell, row)}`,
    i18n.label(field.label),
  ]
    .filter(Boolean)
    .join(': ');

  const option = (value: Choice, heading: string, text?: string) => (
    <FormControlLabel
      control={
        <Radio
          checked={typeof value === 'string' ? choice === value : typeof choice === 'object'}
          onChange={() => onChange(value)}
        />
      }
      label={
        <>
          <strong>{heading}</strong>{' '}
          {text !== undefined && `\n${text || i18n.t('fields' in field ? 'rowRemoved' : 'leftEmpty')}`}
        </>
      }
      sx={{
        alignItems: 'start',
        whiteSpace: 'pre-line',
        overflowWrap: 'anywhere',
        '& > :last-child': { pt: 1.25 },
      }}
    />
  );

  return (
    <RadioGroup aria-label={title}>
      <Typography component="h3" variant="h2">
        {title}
      </Typography>
      {option('theirs', author, textOf(name, field, conflict.theirs))}
      {option('mine', i18n.t('yourValue', { name: user.name }), textOf(name, field, conflict.mine))}
      {combined !== undefined && option({ combined }, i18n.t('combine'))}
      {typeof choice === 'object' && (
        <TextField
          multiline={'multiline' in field}
          value={choice.combined}
          onChange={(event) => onChange({ combined: event.target.value })}
          slotProps={{ htmlInput: { 'aria-label': title } }}
        />
      )}
    </RadioGroup>
  );
}
