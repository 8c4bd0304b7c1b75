import type { RowOf } from '../../resources/define/row';
import setting from '../../resources/website/setting';
import type { Rules } from './rules';

export default {
  resource: setting,
  // Readers know a setting by its value, so an image's address stands there too.
  async present(_reader, rows) {
    for (const row of rows) row.value ??= row.image;
  },
} satisfies Rules<RowOf<typeof setting>>;
