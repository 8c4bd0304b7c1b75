import type { RowOf } from '../../resources/define/row';
import setting from '../../resources/website/setting';
import type { Rules } from './rules';

export default {
  resource: setting,
  // Clients read a setting's `value`, so an image setting has its image's address there too.
  async present(_reader, rows) {
    for (const row of rows) row.value ??= row.image;
  },
} satisfies Rules<RowOf<typeof setting>>;
