import { PATHS } from '../../contract/paths';
import { useNavigation } from '../layout/navigation';
import { Section } from '../layout/Section';
import { CoreValues } from '../sections/CoreValues';
import { Hero } from '../sections/Hero';
import { PartnerCarousel } from '../sections/PartnerCarousel';
import { Process } from '../sections/Process';
import { Services } from '../sections/Services';

export function HomePage() {
  const { quote } = useNavigation();
  return (
    <>
      <Hero />
      <CoreValues />
      <Section title="Our Services" more={{ to: PATHS.services, text: 'All services' }}>
        <Services limit={6} />
      </Section>
      <Section title="Business Process" tone="white" more={quote}>
        <Process />
      </Section>
      <Section title="Partner Of Business" tone="blue" more={{ to: PATHS.partners, text: 'All partners' }}>
        <PartnerCarousel />
      </Section>
    </>
  );
}
