import { FormControlLabel, Radio, RadioGroup, TextField, Typography } from '@mui/material';
import type { Values } from '../../../resources/define';
import { textOf } from '../../fields';
import { useI18n, useProfile } from '../../providers';
import type { Choice, Conflict } from './merge';

const OPTION = {
  alignItems: 'start',
  whiteSpace: 'pre-line',
  overflowWrap: 'anywhere',
  '& > :last-child': { pt: 1.25 },
};

interface ConflictQuestionProps {
  conflict: Conflict;
  /** Who wrote the other value. */
  author: string;
  choice?: Choice;
  onChange(choice: Choice): void;
}

export function ConflictQuestion({ conflict, author, choice, onChange }: ConflictQuestionProps) {
  const { name, field, within, combined } = conflict;
  const i18n = useI18n();
  const { user } = useProfile();
  const chosen = typeof choice === 'object' ? 'combined' : choice;
  const row = within && `${i18n.label(within.field.label)} ${textOf(...within.identity, within.row, i18n)}: `;
  const title = (row ?? '') + i18n.label(field.label);

  function shown(values: Values): string {
    const text = values[name] instanceof File ? values[name].name : textOf(name, field, values, i18n, true);
    return text || i18n.t('fields' in field ? 'rowRemoved' : 'leftEmpty');
  }

  function option(value: Choice, heading: string, text = '') {
    const radio = (
      <Radio
        checked={chosen === (typeof value === 'object' ? 'combined' : value)}
        onChange={() => onChange(value)}
      />
    );
    return (
      <FormControlLabel control={radio} label={[<b key="heading">{heading}</b>, `\n${text}`]} sx={OPTION} />
    );
  }

  return (
    <RadioGroup aria-label={title}>
      <Typography component="h3" variant="h2">
        {title}
      </Typography>
      {option('theirs', author, shown(conflict.theirs))}
      {option('mine', i18n.t('yourValue', { name: user.name }), shown(conflict.mine))}
      {combined !== undefined && option({ combined }, i18n.t('combine'))}
      {typeof choice === 'object' && (
        <TextField
          autoFocus
          {...('multiline' in field && { multiline: true, minRows: 4 })}
          value={choice.combined}
          onChange={(event) => onChange({ combined: event.target.value })}
          slotProps={{ htmlInput: { 'aria-label': title } }}
        />
      )}
    </RadioGroup>
  );
}
