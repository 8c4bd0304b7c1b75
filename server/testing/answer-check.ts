import Ajv from 'ajv/dist/2020';
import { describeApi, openApiDocument } from '../features/openapi/document';

const FORMATS = {
  decimal: /^-?\d+(\.\d+)?$/,
  date: /^\d{4}-\d\d-\d\d$/,
  'date-time': /^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)$/,
};

const ajv = new Ajv({ strict: false, meta: false, validateSchema: false, formats: FORMATS });
/** Validators by the text of their schema. Compiling is slow, so all test servers share them. */
const compiled = new Map();

/** The published schemas allow more keys, so that a later release may add some. This validator allows none. */
function closedValidator(schema, components) {
  const $defs = {};
  const closed = (open) =>
    JSON.parse(JSON.stringify(open), (key, value) => {
      if (key === '$ref') return define(value.split('/').at(-1));
      return value?.type === 'object' && value.properties ? { additionalProperties: false, ...value } : value;
    });

  function define(name) {
    if (!(name in $defs)) {
      // The name is taken first, since a menu's schema refers to itself.
      $defs[name] = false;
      $defs[name] = closed(components.schemas[name]);
    }
    return `#/$defs/${name}`;
  }

  const whole = { allOf: [closed(schema)], $defs };
  const text = JSON.stringify(whole);
  if (!compiled.has(text)) compiled.set(text, ajv.compile(whole));
  return compiled.get(text);
}

/** Checks every JSON answer of `app` against its OpenAPI entry, and adds a line to `mismatches` for each that differs. */
export function checkAnswers(app, reader, mismatches: string[]) {
  const validators = new Map();

  function validatorFor(route, status) {
    const { paths, components } = openApiDocument(describeApi(reader, [route]));
    const { responses } = Object.values(Object.values(paths)[0])[0];
    const { content } = (status < 400 ? responses[status] : responses.default) ?? {};
    return closedValidator(content?.['application/json']?.schema ?? false, components);
  }

  // This hook runs for an answer that is sent as an object, and not for a file or a text.
  app.addHook('preSerialization', async ({ method, routeOptions: { url } }, { statusCode }, payload) => {
    const route = app.apiRoutes.find((each) => each.method === method && each.url === url);
    if (!route) return payload;
    const name = `${method} ${url} ${statusCode}`;
    // The document gives every route the same schema for a failure.
    const key = statusCode < 400 ? name : 'failure';
    const answer = JSON.parse(JSON.stringify(payload));
    if (validators.get(key)?.(answer)) return payload;
    // A validator that refuses is made again, since a test may have changed a resource's schema.
    const validate = validatorFor(route, statusCode);
    validators.set(key, validate);
    if (!validate(answer)) mismatches.push(`${name}: ${JSON.stringify(validate.errors)}`);
    return payload;
  });
}
