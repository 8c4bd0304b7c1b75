import type { Feature } from '../feature';

/** The public pages, rendered on the server, and the settings that describe the company. */
export const site: Feature = {
  // The module is imported only when pages are served, because it loads React.
  pages: async (...args) => (await import('./pages')).addPages(...args),
};
