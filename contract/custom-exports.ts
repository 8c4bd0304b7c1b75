/** What a file in `src/custom/` may export. `Custom` in `src/resource/custom.tsx` has the type of each. */
export const CUSTOM_EXPORTS = [
  'Page',
  'cells',
  'inputs',
  'rowActions',
  'bulkActions',
  'listActions',
  'detailActions',
  'formFooter',
  'routes',
  'editPath',
  'showPath',
];
