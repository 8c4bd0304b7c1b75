/** The paths of the calls that need no sign-in. Edit these to run the site against another API. */
export const PUBLIC_CALLS = {
  banners: 'public/banner',
  coreValues: 'public/core_value',
  partners: 'public/partner_business',
  process: 'public/business_process',
  services: 'public/our_service',
  settings: 'public/setting',
  message: 'public/message/store',
  tracking: 'public/tracking',
  map: 'public/tracking/map',
  customer: 'public/customer',
  customerExport: 'public/customer/export',
  sharedFile: 'public/tracking/file',
} as const;

export interface PublicSetting {
  key: string;
  value: string | null;
}
