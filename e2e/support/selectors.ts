/** How tests find things on a page. Plain CSS, so that any test runner can use them. */
export const SELECT = {
  toast: '.notistack-MuiContent',
  dialog: '[role=dialog]',
  confirmation: '[role=alertdialog]',
  option: '[role=option]',
  submit: 'button[type=submit]',
  /** On a phone, a row is a card. */
  tableRow: ':is(tbody tr, [data-record])',
  tableCardButton: 'section:has(table) button',
  searchBox: '[role=searchbox]',
  mainMenu: 'nav[aria-label="Main menu"]',
  username: 'input[name=username]',
  password: 'input[name=password]',
  trackingInput: 'form[role=search] input',
  trackingSummary: 'section[aria-label="Summary"]',
  trackingInformation: 'section[aria-label="Shipping Information"]',
  trackingStatuses: 'section[aria-label="Shipping Status"] li',

  field: (name: string) => `[data-field="${name}"]`,
  input: (name: string) => `:is(input, textarea)[name="${name}"]`,
  /** The first part of a day or a time, where typing starts. */
  pickerStart: (name: string) => `:has(> input[name="${name}"]) span:first-child > [role=spinbutton]`,
  choice: (name: string) => `[data-field="${name}"] [role=combobox]`,
  labelled: (label: string) => `[aria-label="${label}"]`,
};
