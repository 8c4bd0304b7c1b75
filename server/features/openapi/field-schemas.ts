import type { Field, FieldOf, Fields, FieldType } from '../../../resources/define/fields';
import { carriedKey } from '../../../resources/define/fields/reference';
import { array, day, instant, integer, nullable, object, string, type Schema } from './json-schema';

/** How a type of field is read, by key, and how it is written. */
interface Described<F extends Field> {
  read(name: string, field: F): Record<string, Schema>;
  write(field: F): Schema | undefined;
}

const orEmpty = ({ required, when }: Field, schema: Schema) =>
  required && !when ? schema : nullable(schema);

function scalar<F extends Field>(schemaOf: (field: F) => Schema): Described<F> {
  return {
    read: (name, field) => ({ [name]: nullable(schemaOf(field)) }),
    write: (field) => orEmpty(field, schemaOf(field)),
  };
}

const text = scalar(() => string);
const onOff = { type: 'integer', enum: [0, 1] };

const described: { [Type in FieldType]: Described<FieldOf<Type>> } = {
  text,
  timeZone: text,
  color: scalar(() => ({ ...string, pattern: '^#' })),
  icon: { ...text, read: (name) => ({ [name]: nullable(string), [`${name}_path`]: nullable(string) }) },
  integer: scalar(({ min, max }) => ({ ...integer, minimum: min, maximum: max })),
  toggle: { read: (name) => ({ [name]: onOff }), write: () => onOff },
  day: scalar(() => day),
  instant: scalar(() => instant),
  choice: scalar(({ choices }) => ({ ...string, enum: Object.keys(choices) })),
  emails: { read: (name) => ({ [name]: array(string) }), write: () => array(string) },
  password: { read: () => ({}), write: () => ({ ...string, format: 'password' }) },
  count: { read: (name) => ({ [name]: integer }), write: () => undefined },
  image: {
    read: (name) => ({
      [name]: nullable(string),
      [`${name}_width`]: nullable(integer),
      [`${name}_height`]: nullable(integer),
    }),
    write: () => ({ ...string, format: 'binary' }),
  },
  file: {
    read: (name) => ({
      [name]: nullable(string),
      [`${name}_size`]: nullable(integer),
      [`${name}_has_preview`]: nullable(integer),
    }),
    write: () => ({ ...string, description: 'A file_name that upload returned' }),
  },
  reference: {
    read: (name, { carry = [] }) => ({
      [name]: nullable(integer),
      [carriedKey(name, 'name')]: nullable(string),
      ...Object.fromEntries(
        carry.map((key) => [carriedKey(name, key), { type: ['string', 'integer', 'null'] }]),
      ),
    }),
    write: (field) => ({ ...orEmpty(field, integer), description: `The id of a ${field.target}` }),
  },
  references: {
    read: (name) => ({ [name]: array(object({ id: integer, name: string })) }),
    write: () => array(integer),
  },
  rows: {
    read: (name, { fields }) => ({ [name]: array(object(readSchemas(fields))) }),
    write: ({ fields }) => array(object(writeSchemas(fields), [])),
  },
};

const partOf = (field: Field): Described<Field> => described[field.type];

export function readSchemas(fields: Fields): Record<string, Schema> {
  return Object.assign({}, ...Object.entries(fields).map(([name, field]) => partOf(field).read(name, field)));
}

export function writeSchemas(fields: Fields): Record<string, Schema> {
  return Object.fromEntries(
    Object.entries(fields).flatMap(([name, field]) => {
      const schema = field.derived ? undefined : partOf(field).write(field);
      return schema ? [[name, schema]] : [];
    }),
  );
}
