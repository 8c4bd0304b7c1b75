import { useEffect, useEffectEvent } from 'react';
import { ResourceContextProvider } from 'react-admin';
import type { ImportReport } from '../../../contract/calls/spreadsheets';
import { IMPORT_TEXTS } from '../../../i18n/import';
import type { Field, Resource } from '../../../resources/define';
import { browserPart } from '../../fields';
import { asText, type InputProps } from '../../fields/browser-part';
import { useTexts } from '../../providers';
import { Grid, Muted, Select } from '../../ui';
import { Form, useFormControl } from '../../ui/form/Form';
import type { StepProps } from './use-import';

/** No heading can be either, since headings are trimmed. */
const [NONE, FIXED] = [' none', ' fixed'];

interface MappingRowProps extends StepProps {
  resource: Resource;
  field: ImportReport['fields'][number];
}

/** Where one field comes from: a column, with an example from it, or one value for all rows. */
export function MappingRow({
  resource,
  field: { name, label, required },
  state: { options, change },
  report,
}: MappingRowProps) {
  const t = useTexts(IMPORT_TEXTS);
  const heading = options.mapping?.[name] === undefined ? report.mapping[name] : options.mapping[name];
  const isFixed = name in (options.defaults ?? {});
  const example = heading && report.rows.map((row) => row[heading]).find(Boolean);

  const own = { ...resource.fields, ...resource.importFields }[name];
  const isTyped = !own || browserPart(own).isTypedInImport?.(own);
  const field: Field = isTyped ? { type: 'text', label } : { ...own, required: false, help: undefined };

  function choose(chosen: string) {
    const { [name]: _former, ...defaults } = options.defaults ?? {};
    change({
      mapping: {
        ...(options.mapping ?? report.remembered_mapping),
        [name]: chosen === NONE || chosen === FIXED ? null : chosen,
      },
      defaults: chosen === FIXED ? { ...defaults, [name]: null } : defaults,
    });
  }

  const setFixed = (value: unknown) =>
    change({ defaults: { ...options.defaults, [name]: typeof value === 'number' ? value : asText(value) } });

  return (
    <Grid
      data-field={name}
      columns={{ xs: 'minmax(0, 1fr)', sm: 'repeat(2, minmax(0, 1fr))' }}
      gap={{ xs: 1, sm: 2 }}
      sx={{ alignItems: 'center' }}
    >
      <Select
        label={label}
        required={required}
        choices={[
          [NONE, t('notImported')],
          ...(name === 'id' ? [] : [[FIXED, t('sameForAll')] as const]),
          ...report.columns.map((each) => [each, each] as const),
        ]}
        value={isFixed ? FIXED : heading && report.columns.includes(heading) ? heading : NONE}
        onChange={choose}
        sx={isFixed || heading ? undefined : { '& [role=combobox]': { color: 'text.secondary' } }}
      />
      {isFixed ? (
        <ResourceContextProvider value={resource.name}>
          <FixedValue
            source={name}
            field={field}
            label={t('value')}
            initial={options.defaults?.[name]}
            onChange={setFixed}
          />
        </ResourceContextProvider>
      ) : (
        example && <Muted noWrap>{example}</Muted>
      )}
    </Grid>
  );
}

function FixedValue({
  initial,
  onChange,
  ...input
}: InputProps & { initial: unknown; onChange(value: unknown): void }) {
  const form = useFormControl({ [input.source]: initial });
  const { Input, Filter = Input } = browserPart(input.field);
  const report = useEffectEvent(() => onChange(form.getValues(input.source)));
  useEffect(
    () => form.subscribe({ formState: { values: true }, callback: ({ name }) => name && report() }),
    [form],
  );
  return (
    <Form form={form}>
      <Filter {...input} />
    </Form>
  );
}
