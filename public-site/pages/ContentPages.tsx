import { InnerPage } from '../layout/Section';
import { PartnerGrid } from '../sections/Partners';
import { Process } from '../sections/Process';
import { Services } from '../sections/Services';

export function ServicesPage() {
  return (
    <InnerPage title="Our Services" describedBy="description_services">
      <Services />
    </InnerPage>
  );
}

export function ProcessPage() {
  return (
    <InnerPage title="Business Process" describedBy="description_process">
      <Process />
    </InnerPage>
  );
}

export function PartnersPage() {
  return (
    <InnerPage title="Partner Of Business" describedBy="description_partners">
      <PartnerGrid />
    </InnerPage>
  );
}
