import { mdiClose } from '@mdi/js';
import { Box, Stack } from '@mui/material';
import { memo, use, useMemo, useState, type ClipboardEvent } from 'react';
import { SourceContextProvider, useSourceContext } from 'react-admin';
import type { Field } from '../../../resources/define';
import { useI18n } from '../../providers';
import { Grid, IconAction, OUTLINE } from '../../ui';
import type { BrowserPart } from '../browser-part';
import { PrivateMark } from '../PrivateMark';
import { FormContext } from './form-context';

export type PartOf = (field: Field) => BrowserPart<Field>;

const FRAME = { p: 1.5, pr: 0.5, ...OUTLINE };

/** Date pickers are slow to draw, so the rows after these get theirs when they are first used. */
const ROWS_WITH_PICKERS = 5;

interface RowInputsProps {
  partOf: PartOf;
  /** The name and the label of the repeating field. */
  source: string;
  label: string;
  cells: readonly (readonly [string, Field])[];
  at: number;
  onPaste(event: ClipboardEvent, at: number): void;
  onRemove(at: number): void;
}

/** One repeating row. It is memoised, because the form draws again at every key and may have hundreds of rows. */
export const RowInputs = memo(function RowInputs(props: RowInputsProps) {
  const { partOf, source, label, cells, at, onPaste, onRemove } = props;
  const i18n = useI18n();
  const { getLabel } = useSourceContext();
  const form = use(FormContext);
  const [isUsed, setUsed] = useState(at < ROWS_WITH_PICKERS);
  const context = useMemo(() => (isUsed ? form : { ...form, defersPickers: true }), [form, isUsed]);
  const sources = {
    getSource: (key: string) => (key ? `${source}.${at}.${key}` : `${source}.${at}`),
    getLabel: (key: string) => getLabel(`${source}.${key}`),
  };

  // The first row speaks for all. Rows of which nothing is public are marked as a whole.
  const marksPrivate = form.marksPrivate && at === 0 && cells.some(([, sub]) => sub.isPublic);
  const isTextual = cells.every(([, sub]) => partOf(sub).isFreeText);
  // From a wide input on, such as a file's, each has a line of its own.
  const firstWide = isTextual ? -1 : cells.findIndex(([, sub]) => partOf(sub).isWide?.(sub));
  const columns = isTextual
    ? `3fr${' 2fr'.repeat(cells.length - 1)}`
    : `repeat(auto-fit, minmax(${firstWide < 0 ? '165px' : 'max(165px, 40%)'}, 1fr))`;

  return (
    <Stack
      data-row
      direction="row"
      onPaste={(event) => onPaste(event, at)}
      onPointerMove={() => setUsed(true)}
      onFocus={() => setUsed(true)}
      sx={[{ gap: 0.5, alignItems: 'start' }, !isTextual && FRAME]}
    >
      <FormContext value={context}>
        <Grid columns={{ sm: columns }} gap={1.5} sx={{ flex: 1, minWidth: 0 }}>
          <SourceContextProvider value={sources}>
            {cells.map(([key, sub], position) => {
              const { Input } = partOf(sub);
              const gridColumn = firstWide >= 0 && position >= firstWide ? '1 / -1' : undefined;
              const text = i18n.label(sub.label) + (cells.length === 1 ? ` ${at + 1}` : '');
              return (
                <Box key={key} sx={{ position: 'relative', minWidth: 0, gridColumn }}>
                  <Input source={key} field={sub} label={text} inside={source} />
                  {marksPrivate && !sub.isPublic && <PrivateMark />}
                </Box>
              );
            })}
          </SourceContextProvider>
        </Grid>
      </FormContext>
      <IconAction
        label={i18n.t('removeEntry', { name: `${label} ${at + 1}` })}
        icon={mdiClose}
        onClick={() => onRemove(at)}
        sx={{ mt: 0.5 }}
      />
    </Stack>
  );
});
