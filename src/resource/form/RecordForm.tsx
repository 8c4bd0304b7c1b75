import type { SxProps } from '@mui/material';
import type { ReactNode } from 'react';
import { ResourceContextProvider } from 'react-admin';
import { FormContext } from '../../fields/inputs/form-context';
import { Form } from '../../ui/form/Form';
import type { RecordFormState } from './use-record-form';

/** The `form` of a record, with the contexts that our inputs and stock ones read. */
export function RecordForm({
  state,
  ...props
}: {
  state: RecordFormState;
  sx?: SxProps;
  children: ReactNode;
}) {
  const { id, resource, context, form, inputs, isBlocked, save } = state;
  return (
    <ResourceContextProvider value={resource.name}>
      <FormContext value={context}>
        <Form
          {...props}
          {...{ id, form, isBlocked }}
          sources={inputs.map(([name]) => name)}
          onSubmit={save}
        />
      </FormContext>
    </ResourceContextProvider>
  );
}
