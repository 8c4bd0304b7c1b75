import { PATHS } from '../../contract/paths';

export const NAVIGATION = [
  [PATHS.home, 'Home'],
  [PATHS.services, 'Services'],
  [PATHS.process, 'Business Process'],
  [PATHS.partners, 'Partners'],
  [PATHS.trackingSearch, 'Tracking'],
  [PATHS.contact, 'Contact Us'],
] as const;
