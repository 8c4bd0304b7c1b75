import { loadCatalogue } from '../../resources';

export const catalogue = loadCatalogue();
