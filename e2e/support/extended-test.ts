import { blocksIn, projectWith } from './extended-project';
import { test as base } from './fixtures';

export const [SCHEMA] = blocksIn('adding-a-resource.md', 'ts');
const [PARTS, PAGE] = blocksIn('customising-the-admin.md', 'tsx');
const STOCK_SELECT = `
import { ReferenceInput } from 'react-admin';
export const inputs = { department_id: <ReferenceInput source="department_id" reference="department" /> };
`;
const WAITING_FORMS = `
import { BooleanField, Create, DataTable, Edit, List, Resource, SimpleForm, TextInput } from 'react-admin';
const form = <SimpleForm><TextInput source="name" label="Name" /></SimpleForm>;
const list = <List><DataTable><DataTable.Col source="status" field={BooleanField} /></DataTable></List>;
export const Page = () => (
  <Resource name="level" list={list} create={<Create>{form}</Create>} edit={<Edit mutationMode="pessimistic">{form}</Edit>} />
);
`;
const STOCK_STATUS = `
import { DateTimeInput, Edit, ReferenceInput, SimpleForm } from 'react-admin';
const inputs = [<DateTimeInput key="date" source="date" label="When" />, <ReferenceInput key="port" source="port_id" reference="port" />];
export const Page = () => <Edit resource="transaction_status" id={1} redirect={false}><SimpleForm>{inputs}</SimpleForm></Edit>;
`;
const STOCK_SHIPMENT = `
import { Edit, SimpleForm, TextInput } from 'react-admin';
export const Page = () => <Edit resource="transaction" id={1} redirect={false} transform={({ bl }) => ({ bl })}><SimpleForm><TextInput source="bl" /></SimpleForm></Edit>;
`;

const FILES = {
  'resources/shipping/warehouse.ts': SCHEMA,
  'src/custom/port.tsx': PARTS,
  'src/custom/shippment_detail.tsx': PAGE,
  'src/custom/company_division.tsx': STOCK_SELECT,
  'src/custom/level.tsx': WAITING_FORMS,
  'src/custom/position.tsx': STOCK_STATUS,
  'src/custom/plant.tsx': STOCK_SHIPMENT,
};

/** The manual's examples and some more, each as one new file, in one build. */
export const test = base.extend({
  project: projectWith(Object.entries(FILES).map(([path, text]) => ({ path, text }))),
});
