import { BRAND } from '../../../contract/brand';
import type { JsonSchema } from '../../../contract/json-schema';
import { escapeMarkup } from '../../../contract/markup';
import type { ApiDescription, RouteDescription } from './document';

const STYLE = `
body{margin:0;font:15px/1.5 system-ui,sans-serif;color:#14213a;background:#f4f6fa}
header{background:${BRAND.navy};color:#fff;padding:24px max(16px,50vw - 480px)}header a{color:#c9d5e8;margin-right:12px;line-height:1.8}
main{max-width:960px;margin:auto;padding:0 16px 48px}h2{margin:32px 0 8px}
details{margin-top:6px;padding:8px 16px;border-radius:8px;background:#fff;overflow-wrap:anywhere}summary{cursor:pointer}summary span,p{color:#525f76}
code,pre{font:13px/1.6 ui-monospace,monospace}code{font-weight:700}pre{margin:0 0 8px;white-space:pre-wrap}h3{margin:8px 0 0;font-size:14px}`;

/** Renders the API description as one HTML page without scripts. */
export function referencePage({ routes, components }: ApiDescription): string {
  const tags = [...new Set(routes.map(({ tag }) => tag))].sort();
  const sections = tags.map((tag) => {
    const tagged = routes.filter((route) => route.tag === tag);
    return `<h2 id="${tag}">${tag}</h2>${tagged.map(routeHtml).join('')}`;
  });
  const types = Object.entries(components).map(
    ([name, schema]) =>
      `<details><summary><code>${name}</code></summary><pre id="type-${name}">${typeText(schema)}</pre></details>`,
  );

  return `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><meta name="robots" content="noindex">
<title>Haluan API</title><link rel="icon" href="data:,"><style>${STYLE}</style>
<header><h1>Haluan API</h1><nav><a href="/api/openapi.json">openapi.json</a> ${[...tags, 'types'].map((tag) => `<a href="#${tag}">${tag}</a>`).join(' ')}</nav></header>
<main><p>Paths are under <code>/api</code>. Send the token as <code>Authorization: Bearer …</code>. Every JSON answer is <code>{ message, data }</code>.</p>
${sections.join('')}<h2 id="types">Types</h2>${types.join('')}</main></html>`;
}

function routeHtml({ method, path, summary, access, query, body, data, sends }: RouteDescription): string {
  const part = (title: string, text?: string) => (text ? `<h3>${title}</h3><pre>${text}</pre>` : '');
  return `<details><summary><code>${method} ${path}</code> <span>${escapeMarkup(summary)}</span></summary><p>${escapeMarkup(access)}</p>${[
    part('Query', query && typeText(query)),
    part('Body', body && typeText(body)),
    part('Data', data && typeText(data)),
    part('Sends', sends.join('\n')),
  ].join('')}</details>`;
}

/** Formats a schema like a TypeScript type. */
function typeText(schema: JsonSchema, indent = ''): string {
  const { $ref, anyOf, items, properties, required, format, description } = schema;
  const name = $ref?.split('/').at(-1);
  if (name) return `<a href="#type-${name}">${name}</a>`;
  if (Array.isArray(anyOf)) return anyOf.map((each) => typeText(each, indent)).join(' | ');
  if (items) return `${typeText(items, indent)}[]`;
  if (properties) {
    const lines = Object.entries(properties).map(
      ([key, inner]) =>
        `${indent}  ${key}${required?.includes(key) ? '' : '?'}: ${typeText(inner, `${indent}  `)}`,
    );
    return `{\n${lines.join('\n')}\n${indent}}`;
  }
  const types =
    schema.enum?.map((value) => JSON.stringify(value)) ??
    [schema.type ?? 'any'].flat().map((type) => (type === 'string' && format) || type);
  return escapeMarkup(types.join(' | ') + (description ? `  // ${String(description)}` : ''));
}
