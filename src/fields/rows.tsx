import { mdiClose, mdiPlus } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import FormHelperText from '@mui/material/FormHelperText';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useState, type ClipboardEvent } from 'react';
import type { Field } from '../../resources/define/fields';
import type { Values } from '../../resources/define/fields/field-type';
import type { RowsField } from '../../resources/define/fields/rows';
import { Icon } from '../ui/Icon';
import { IconAction } from '../ui/IconAction';
import { useProfile } from '../providers/use-profile';
import { useI18n } from '../providers/use-i18n';
import { asText, type BrowserPart, type InputProps, type Patch } from './browser-part';
import { pastedRows } from './inputs/pasted-rows';
import { PublicMark } from './PublicMark';
import { textPart } from './text';

type PartOf = (field: Field) => BrowserPart<Field>;

/** An entry with a key that stays its own while others come and go. */
type Entry = Values & { entryKey: number };

/** Never none: without entries there is one empty row. */
function entriesIn(value: unknown): Entry[] {
  const entries: Values[] = Array.isArray(value) && value.length > 0 ? value : [{}];
  return entries.map((entry, at) => ({ entryKey: at, ...entry }));
}

function RowsInput({
  partOf,
  name,
  field,
  label,
  values,
  errors,
  onChange,
  form,
}: InputProps<RowsField> & { partOf: PartOf }) {
  const i18n = useI18n();
  const { supportsField } = useProfile();
  const [addedKey, setAddedKey] = useState<number>();
  const entries = entriesIn(values[name]);
  const shown = Object.entries(field.fields).filter(([, sub]) => sub.form !== false && supportsField(sub));
  const isSimple = shown.length === 1;
  const isTextual = shown.every(([, sub]) => partOf(sub).isFreeText);
  const freshKey = Math.max(addedKey ?? 0, ...entries.map(({ entryKey }) => entryKey)) + 1;

  const update = (change: (current: Entry[]) => Entry[]) =>
    onChange((current) => ({ [name]: change(entriesIn(current[name])) }));
  const patchEntry = (entryKey: number) => (patch: Patch) =>
    update((current) =>
      current.map((entry) =>
        entry.entryKey === entryKey
          ? { ...entry, ...(typeof patch === 'function' ? patch(entry) : patch), entryKey }
          : entry,
      ),
    );
  const remove = (key: number) =>
    update((current) =>
      current.length > 1 ? current.filter(({ entryKey }) => entryKey !== key) : [{ entryKey: freshKey }],
    );

  /** A list that is pasted into a row takes its place. */
  function paste(event: ClipboardEvent, { entryKey }: Entry) {
    const isFirstInput = event.target instanceof HTMLInputElement && event.target.name === shown[0]?.[0];
    const text = event.clipboardData.getData('text');
    const rows = isTextual && isFirstInput && pastedRows(text);
    // One invoice number may well have a comma in it.
    if (!rows || (isSimple && !/[\n\t]|[,;] /.test(text.trim()))) return;
    event.preventDefault();
    const pasted = (isSimple ? rows.flat().map((cell) => [cell]) : rows).map((cells, at) => ({
      ...Object.fromEntries(shown.map(([key], position) => [key, cells[position]])),
      entryKey: freshKey + at,
    }));
    update((current) => current.flatMap((entry) => (entry.entryKey === entryKey ? pasted : entry)));
  }

  function add() {
    setAddedKey(freshKey);
    update((current) => [...current, { entryKey: freshKey }]);
  }

  return (
    <Stack component="fieldset" sx={{ gap: 2, m: 0, p: 0, border: 0, minWidth: 0 }}>
      <Typography component="legend" variant="body2" sx={{ fontWeight: 700, p: 0, mb: 1.5 }}>
        {label}
      </Typography>
      {entries.map((entry, at) => (
        <Stack
          key={entry.entryKey}
          direction="row"
          onPaste={(event) => paste(event, entry)}
          sx={[
            { gap: 0.5, alignItems: 'start' },
            !isTextual && { p: 1.5, pr: 0.5, border: 1, borderColor: 'divider', borderRadius: 1 },
          ]}
        >
          <Box
            sx={{
              flex: 1,
              minWidth: 0,
              display: 'grid',
              gridTemplateColumns: {
                xs: 'minmax(0, 1fr)',
                sm: isTextual ? `3fr${' 2fr'.repeat(shown.length - 1)}` : 'minmax(0, 1fr)',
              },
              gap: 1.5,
            }}
          >
            {shown.map(([subName, sub], position) => {
              const { Input } = partOf(sub);
              return (
                <Box key={subName} sx={{ position: 'relative', minWidth: 0 }}>
                  <Input
                    name={subName}
                    field={sub}
                    label={isSimple ? `${i18n.label(sub.label)} ${at + 1}` : i18n.label(sub.label)}
                    values={entry}
                    errors={errorsOfEntry(errors, `${name}.${at}.`)}
                    onChange={patchEntry(entry.entryKey)}
                    form={form}
                    inside={name}
                    autoFocus={position === 0 && entry.entryKey === addedKey}
                  />
                  <PublicMark field={sub} />
                </Box>
              );
            })}
          </Box>
          <IconAction
            label={i18n.t('removeEntry', { name: `${label} ${at + 1}` })}
            icon={mdiClose}
            onClick={() => remove(entry.entryKey)}
            sx={{ mt: 0.5 }}
          />
        </Stack>
      ))}
      {(errors[name] ?? field.help) && (
        <FormHelperText error={name in errors} sx={{ mt: -1 }}>
          {errors[name] ?? i18n.label(field.help ?? '')}
        </FormHelperText>
      )}
      <Button
        size="small"
        startIcon={<Icon path={mdiPlus} />}
        onClick={add}
        disabled={entries.length >= field.max}
        sx={{ alignSelf: 'start', mt: -1 }}
      >
        {i18n.t('add')}
      </Button>
    </Stack>
  );
}

function errorsOfEntry(errors: Record<string, string>, prefix: string): Record<string, string> {
  const own = Object.entries(errors).filter(([key]) => key.startsWith(prefix));
  return Object.fromEntries(own.map(([key, message]) => [key.slice(prefix.length), message]));
}

/** Takes the way to the other types' parts, because it is built from them and stands in the same table. */
export function createRowsBrowserPart(partOf: PartOf): BrowserPart<RowsField> {
  return {
    // Each entry reads as its first field, or as all of them where they are only text.
    text({ name, field, row, ...rest }) {
      const inner = Object.entries(field.fields);
      const read = inner.every(([, sub]) => partOf(sub).isFreeText) ? inner : inner.slice(0, 1);
      const texts = entriesIn(row[name]).map((entry) =>
        read
          .map(([key, sub]) => partOf(sub).text({ ...rest, name: key, field: sub, row: entry }))
          .filter(Boolean)
          .join(' / '),
      );
      return texts.filter(Boolean).join(', ');
    },
    historyText({ name, field, row, ...rest }) {
      const entryText = (entry: Values) =>
        Object.entries(field.fields)
          .map(([key, sub]) => {
            const { text, textInRowHistory = text } = partOf(sub);
            return textInRowHistory({ ...rest, name: key, field: sub, row: { [key]: entry[key] } });
          })
          .filter(Boolean)
          .join(' ');
      return entriesIn(row[name]).map(entryText).join(', ');
    },
    Input: (props) => <RowsInput {...props} partOf={partOf} />,
    Filter: (props) => <textPart.Input {...props} field={{ type: 'text', label: props.label }} />,
    // Empty entries go too, so that the server's errors count the rows as the form shows them.
    toWire: (value, field) =>
      entriesIn(value).map((entry) =>
        Object.fromEntries(
          Object.entries(field.fields).map(([key, sub]) => [
            key,
            partOf(sub).toWireInRow?.(entry[key]) ?? entry[key] ?? '',
          ]),
        ),
      ),
    // The colleague's entries, less those that this user removed, and with those that this user added.
    merge({ start, mine, theirs }, field) {
      const spelling = (entry: Values) =>
        Object.keys(field.fields)
          .map((key) => asText(entry[key]).trim())
          .join('\n')
          .trim();
      const isIn = (value: unknown, entry: Values) =>
        entriesIn(value).some((other) => spelling(other) === spelling(entry));
      const kept = entriesIn(theirs).filter((entry) => isIn(mine, entry) || !isIn(start, entry));
      const added = entriesIn(mine).filter((entry) => !isIn(start, entry) && !isIn(theirs, entry));
      return [...kept, ...added].filter(spelling).map((entry, entryKey) => ({ ...entry, entryKey }));
    },
    isTypedInImport: () => true,
    isWide: () => true,
  };
}
