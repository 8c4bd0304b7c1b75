import Ajv from 'ajv/dist/2020';
import { describeApi, openApiDocument } from '../features/openapi/document';

const FORMATS = { date: /^\d{4}-\d\d-\d\d$/, 'date-time': /^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)$/ };

/** The published schemas allow more keys, so that a later release may add some. These copies allow none. */
function closed(schema) {
  return JSON.parse(JSON.stringify(schema), (key, value) => {
    if (key === '$ref') return `document${value}`;
    return value?.type === 'object' && value.properties ? { additionalProperties: false, ...value } : value;
  });
}

/** Checks every JSON answer of `app` against its OpenAPI entry, and adds a line to `mismatches` for each that differs. */
export function checkAnswers(app, reader, mismatches: string[]) {
  const validators = new Map();

  function compile(route, status) {
    const { paths, components } = openApiDocument(describeApi(reader, [route]));
    const { responses } = Object.values(Object.values(paths)[0])[0];
    const schema = (status < 400 ? responses[status] : responses.default)?.content['application/json']
      ?.schema;
    const ajv = new Ajv({ strict: false, meta: false, validateSchema: false, formats: FORMATS });
    return ajv.addSchema(closed({ components }), 'document').compile(closed(schema ?? false));
  }

  // This hook runs for an answer that is sent as an object, and not for a file or a text.
  app.addHook('preSerialization', async ({ method, routeOptions: { url } }, { statusCode }, payload) => {
    const route = app.apiRoutes.find((each) => each.method === method && each.url === url);
    if (!route) return payload;
    const name = `${method} ${url} ${statusCode}`;
    const answer = JSON.parse(JSON.stringify(payload));
    if (validators.get(name)?.(answer)) return payload;
    // A validator that refuses is compiled again, since a test may have changed a resource's schema.
    const validate = compile(route, statusCode);
    validators.set(name, validate);
    if (!validate(answer)) mismatches.push(`${name}: ${JSON.stringify(validate.errors)}`);
    return payload;
  });
}
