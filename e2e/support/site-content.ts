import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './built-server';

const LISTS = ['banner', 'core_value', 'our_service', 'business_process', 'partner_business'];

/** Deletes the starter content of these lists. */
export async function removeContent(api, names = LISTS) {
  for (const name of names)
    for (const { id } of await api.read(name)) await api.delete(`${name}/delete/${id}`);
}

export async function changeSettings(api, values) {
  const settings = await api.read('setting');
  for (const [key, value] of Object.entries(values))
    await api.update('setting', settings.find((setting) => setting.key === key).id, { value });
}

/** Answers every page with the empty one, so that the browser makes the calls and a test can hold or fail them. */
export function withoutServerRendering(page) {
  const body = readFileSync(join(ROOT, 'dist/client/index.html'));
  return page.route('**/*', (route) =>
    route.request().resourceType() === 'document'
      ? route.fulfill({ contentType: 'text/html', body })
      : route.fallback(),
  );
}
