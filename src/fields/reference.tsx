import { mdiPlus } from '@mdi/js';
import { Autocomplete, Box, TextField } from '@mui/material';
import { use, useMemo } from 'react';
import { carriedKey, carriedValues, type ReferenceField } from '../../resources/define/fields/reference';
import { catalogue, useI18n, useProfile, useToast } from '../providers';
import type { Option } from '../providers/list-calls';
import { ColorChip, Icon, Muted } from '../ui';
import { asText, type BrowserPart, type CellProps, type InputProps } from './browser-part';
import { FormContext } from './inputs/form-context';
import { takeOnTab } from './inputs/take-on-tab';
import { useFieldProps, useSiblings } from './inputs/use-field-props';
import { useOptions } from './inputs/use-options';
import { useQuickAdd } from './inputs/use-quick-add';

/** The id of the option that adds a record, which no record has. */
const ADD = 0;

const titleIn = ({ name, row }: CellProps) => asText(row[carriedKey(name, 'name')]);

/** A record whose colour is carried along is drawn in it. */
const isChip = ({ carry }: ReferenceField) => Boolean(carry?.includes('color'));

function Cell(props: CellProps<ReferenceField>) {
  const { name, field, row } = props;
  const title = titleIn(props);
  if (!isChip(field)) return <span title={title}>{title}</span>;
  return <ColorChip label={title} color={row[carriedKey(name, 'color')] ?? row.color} />;
}

/** One object for as long as the choice stays, since a new one would wipe what is being typed over it. */
function useChosen(id: number, name: string): Option | null {
  return useMemo(() => (id ? { id, name } : null), [id, name]);
}

function Input({ includeInactive, ...props }: InputProps<ReferenceField> & { includeInactive?: boolean }) {
  const { source: name, field } = props;
  const [values, setSiblings] = useSiblings();
  const form = use(FormContext);
  const i18n = useI18n();
  const { can } = useProfile();
  const quickAdd = useQuickAdd();
  const toast = useToast();
  const target = catalogue.get(field.target);
  const parentId = field.within ? Number(values[field.within]) || undefined : undefined;
  const disabled = props.disabled || (field.within !== undefined && parentId === undefined);
  const { value, onChange, ...fieldProps } = useFieldProps({ ...props, disabled });
  // The label comes with the row, so an inactive record, or one past the first options, needs no call.
  const [id, title] = [Number(value), values[carriedKey(name, 'name')]];
  const { options, typed, isSettled, hasExact, hintOf, nameOf, meant, autocomplete } = useOptions(
    target,
    { parentId, preferredParentId: form.preferred?.[name], includeInactive },
    id > 0 && title === undefined,
  );

  const chosen = useChosen(id, asText(title ?? nameOf(id) ?? id));

  function choose(option: Option | null) {
    setSiblings(carriedValues(name, field, option));
    onChange(option?.id ?? null);
  }

  async function add() {
    const preset = target.parent && parentId ? { [target.parent.field]: parentId } : {};
    const row = await quickAdd({ resource: target, initial: { [target.title]: typed }, preset });
    if (row?.id) choose({ ...row, name: asText(row[target.title]) });
  }

  /** Text that is typed and left is never dropped in silence: it chooses its record, or the user is told. */
  async function leave() {
    if (typed === '') return;
    const unblock = form.blockSubmit?.();
    const option = await meant().catch(() => undefined);
    if (option) choose(option);
    else toast.problem(i18n.t('nothingChosen', { name: props.label, typed }));
    unblock?.();
  }

  const addLabel = i18n.t('addTitle', { name: i18n.label(target.formTitle) }) + (typed && ` "${typed}"`);
  const canAdd = field.addable && isSettled && !hasExact && can('create', target);

  return (
    <Autocomplete
      {...autocomplete}
      options={canAdd ? [...options, { id: ADD, name: typed }] : options}
      value={chosen}
      onChange={(_event, option) => (option?.id === ADD ? void add() : choose(option))}
      onKeyDown={takeOnTab}
      onBlur={() => void leave()}
      disabled={disabled}
      renderInput={(input) => <TextField {...input} {...fieldProps} size="small" />}
      renderOption={({ key, ...item }, option) =>
        option.id === ADD ? (
          <Box
            component="li"
            key={key}
            {...item}
            aria-haspopup="dialog"
            sx={{ gap: 1, color: 'primary.main', fontWeight: 600 }}
          >
            <Icon path={mdiPlus} />
            {addLabel}
          </Box>
        ) : (
          <Box
            component="li"
            key={key}
            {...item}
            sx={{ flexWrap: 'wrap', columnGap: 1, overflowWrap: 'anywhere' }}
          >
            {option.name} <Muted component="span">{hintOf(option)}</Muted>
          </Box>
        )
      }
    />
  );
}

export const referencePart: BrowserPart<ReferenceField> = {
  text: titleIn,
  Cell,
  isChip,
  Input,
  Filter: (props) => (
    <Input {...props} field={{ ...props.field, addable: false, within: undefined }} includeInactive />
  ),
  // Its choices depend on the parent, which differs from row to row.
  isTypedInImport: ({ within }) => within !== undefined,
};
