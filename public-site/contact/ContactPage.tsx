import { Card } from '../layout/Card';
import { PageTitle } from '../layout/PageTitle';
import { ContactForm } from './ContactForm';
import styles from './ContactPage.module.css';

export function ContactPage() {
  return (
    <>
      <PageTitle>Contact Us</PageTitle>
      <section className={styles.hero}>
        <h1>Contact Us</h1>
        <p>Ask for a quote, or about cargo on its way. We answer by e-mail.</p>
      </section>
      <div className={`container ${styles.body}`}>
        <Card title="Message Us!">
          <ContactForm />
        </Card>
      </div>
    </>
  );
}
