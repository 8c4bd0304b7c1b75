import { iconPath } from '../../../contract/icons';
import type { IconField } from '../../../resources/define/fields/icon';
import type { ServerPart } from './server-part';
import { storedAsTextPart } from './text';

/** An icon is stored by name, and is read with its SVG path as `<field>_path`. */
export const iconPart: ServerPart<IconField> = {
  ...storedAsTextPart,
  extraKeys: (name) => [`${name}_path`],
  async load({ name }, _reader, rows) {
    for (const row of rows) row[`${name}_path`] = row[name] === null ? null : iconPath(String(row[name]));
  },
};
