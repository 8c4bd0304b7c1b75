import type { Feature } from '../feature';

/** The public pages, rendered on the server, and the settings that describe the company. */
export const site: Feature = {
  // Loaded only when pages are served, because it brings React with it.
  pages: async (...args) => (await import('./pages')).addPages(...args),
};
