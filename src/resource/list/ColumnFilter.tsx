import { mdiFilter, mdiFilterOutline } from '@mdi/js';
import { Button, Popover, Stack, TextField } from '@mui/material';
import { useState, type SubmitEvent } from 'react';
import { isDay } from '../../../contract/calendar-day';
import {
  CONDITIONS_BY_KIND,
  takesValue,
  type Condition,
  type Filter,
  type FilterKind,
} from '../../../contract/filters';
import { asText } from '../../fields/browser-part';
import { amountDigits, readAmount } from '../../fields/inputs/AmountInput';
import { Picker } from '../../fields/inputs/Picker';
import { useI18n } from '../../providers';
import { IconAction, Select, usePopup } from '../../ui';
import type { Column } from './columns';
import { useListFilter } from './use-list-filter';

/** The funnel in a column's heading, and the form that it opens. */
export function ColumnFilter({ column, kind }: { column: Column; kind: FilterKind }) {
  const { t, labelInText } = useI18n();
  const { filters, setColumnFilter } = useListFilter();
  const { button, popup, close } = usePopup('dialog');
  const current = filters.find(({ field }) => field === column.key);
  const title = t('filterBy', { name: labelInText(column.label) });

  function apply(filter?: Omit<Filter, 'field'>) {
    close();
    setColumnFilter(column.key, filter && { field: column.key, ...filter });
  }

  return (
    <>
      <IconAction
        label={title}
        icon={current ? mdiFilter : mdiFilterOutline}
        color={current ? 'primary' : 'default'}
        {...button}
        sx={{ p: '5px', opacity: current ? 1 : 0.6, '& svg': { fontSize: 14 } }}
      />
      {popup.open && (
        <Popover {...popup} anchorOrigin={{ vertical: 'bottom', horizontal: 'left' }}>
          <FilterForm title={title} kind={kind} column={column} current={current} onApply={apply} />
        </Popover>
      )}
    </>
  );
}

interface FilterFormProps {
  title: string;
  kind: FilterKind;
  column: Column;
  current?: Filter;
  onApply(filter?: Omit<Filter, 'field'>): void;
}

function FilterForm({ title, kind, column: { choices, amount }, current, onApply }: FilterFormProps) {
  const i18n = useI18n();
  const { t } = i18n;
  // One of a few values is compared whole, as yes and no are.
  const offered = CONDITIONS_BY_KIND[choices ? 'boolean' : kind];
  const conditions: readonly Condition[] = offered;
  const [condition, setCondition] = useState(current?.condition ?? offered[0]);
  const [value, setValue] = useState(
    amount ? amountDigits(current?.value, amount, i18n) : asText(current?.value),
  );
  const [problem, setProblem] = useState<string>();

  function submit(event: SubmitEvent) {
    event.preventDefault();
    // A decimal may have a comma, and an id its prefix.
    const text = value.trim();
    const typed = kind === 'number' ? text.replace(',', '.').replace(/^[a-z]+(?=\d)/i, '') : text;
    const reading = amount && text !== '' && readAmount(text, amount, i18n);
    if (!takesValue(condition)) onApply({ condition });
    else if (reading && 'problem' in reading) setProblem(reading.problem);
    else if (reading) onApply({ condition, value: reading.decimal });
    else if (kind === 'number' && !Number.isFinite(Number(typed))) setProblem(t('notANumber'));
    else if (kind === 'date' && value !== '' && !isDay(value)) setProblem(t('notADay'));
    else onApply(typed === '' ? undefined : { condition, value: typed });
  }

  const input = {
    label: t('value'),
    value,
    autoFocus: true,
    error: problem !== undefined,
    helperText: problem,
  };
  const text = <TextField {...input} onChange={(event) => setValue(event.target.value)} autoComplete="off" />;
  const yesOrNo = [
    ['', t('all')],
    ['1', t('true')],
    ['0', t('false')],
  ] as const;
  const values = choices ?? (kind === 'boolean' && yesOrNo);
  const showsAll = { select: { displayEmpty: true }, inputLabel: { shrink: true } };
  const valueInput = values ? (
    <Select {...input} choices={values} onChange={setValue} slotProps={showsAll} />
  ) : kind === 'date' ? (
    <Picker {...input} onChange={setValue} />
  ) : (
    text
  );

  return (
    <Stack component="form" aria-label={title} onSubmit={submit} sx={{ width: 280, p: 2, pt: 2.5, gap: 2 }}>
      <Select
        label={t('condition')}
        choices={conditions.map((name) => [name, t(name)])}
        value={condition}
        onChange={(chosen) => setCondition(conditions.find((name) => name === chosen) ?? condition)}
      />
      {takesValue(condition) && valueInput}
      <Stack direction="row" sx={{ justifyContent: 'end', gap: 1 }}>
        <Button color="inherit" onClick={() => onApply()}>
          {t('reset')}
        </Button>
        <Button type="submit" variant="contained">
          {t('filter')}
        </Button>
      </Stack>
    </Stack>
  );
}
