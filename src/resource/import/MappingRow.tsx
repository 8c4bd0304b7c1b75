import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { useState } from 'react';
import type { ImportReport } from '../../../contract/calls/spreadsheets';
import type { Field } from '../../../resources/define/fields';
import type { Values } from '../../../resources/define/fields/field-type';
import type { Resource } from '../../../resources/define/resource';
import { browserPart } from '../../fields';
import { asText } from '../../fields/browser-part';
import { Select } from '../../ui/Select';
import { useI18n } from '../../providers/use-i18n';
import type { Import } from './use-import';

/** No heading can be either, since headings are trimmed. */
const [NONE, FIXED] = [' none', ' fixed'];

interface MappingRowProps {
  resource: Resource;
  field: ImportReport['fields'][number];
  state: Import;
  report: ImportReport;
}

/** Where one field comes from: a column, with an example from it, or one value for all rows. */
export function MappingRow({
  resource,
  field: { name, label, required },
  state: { options, change },
  report,
}: MappingRowProps) {
  const { t } = useI18n();
  const [values, setValues] = useState<Values>({ [name]: options.defaults?.[name] });
  const heading = options.mapping?.[name] === undefined ? report.mapping[name] : options.mapping[name];
  const isFixed = name in (options.defaults ?? {});
  const example = heading && report.rows.map((row) => row[heading]).find(Boolean);

  const own = { ...resource.fields, ...resource.importFields }[name];
  const isTyped = !own || browserPart(own).isTypedInImport?.(own);
  const field: Field = isTyped ? { type: 'text', label } : { ...own, required: false, help: undefined };
  const { Input, Filter = Input } = browserPart(field);

  function choose(chosen: string) {
    const { [name]: _former, ...defaults } = options.defaults ?? {};
    setValues({});
    change({
      mapping: { ...options.mapping, [name]: chosen === NONE || chosen === FIXED ? null : chosen },
      defaults: chosen === FIXED ? { ...defaults, [name]: null } : defaults,
    });
  }

  function setFixed(patch: Values) {
    const value = patch[name];
    setValues({ ...values, ...patch });
    change({ defaults: { ...options.defaults, [name]: typeof value === 'number' ? value : asText(value) } });
  }

  return (
    <Box
      data-field={name}
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: 'minmax(0, 1fr)', sm: 'repeat(2, minmax(0, 1fr))' },
        alignItems: 'center',
        gap: { xs: 1, sm: 2 },
      }}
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
        <Filter
          name={name}
          field={field}
          label={t('value')}
          values={values}
          errors={{}}
          onChange={(patch) => setFixed(typeof patch === 'function' ? patch(values) : patch)}
          form={{ resource, hold: () => () => undefined }}
        />
      ) : (
        example && (
          <Typography variant="body2" color="textSecondary" noWrap>
            {example}
          </Typography>
        )
      )}
    </Box>
  );
}
