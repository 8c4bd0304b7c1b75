import { PATHS } from '../../contract/paths';

/** The pages in the header and the footer, by their keys in `PATHS` and in the site's texts. */
export const NAVIGATION = ['home', 'services', 'process', 'partners', 'trackingSearch', 'contact'] as const;

export const QUOTE_ID = 'quote';
export const QUOTE_PATH = `${PATHS.contact}#${QUOTE_ID}`;
