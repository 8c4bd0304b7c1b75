import { EMAIL, EMBED, embedAddress, refusesFraming, whatsAppLink } from '../../contract/links';
import { contactTexts } from '../../i18n/contact';
import { safeLink, useSettings } from '../api/settings';
import { Card } from '../layout/Card';
import { Frame } from '../layout/Frame';
import { Glyph, type GlyphName } from '../layout/Glyph';
import { useAskedLanguage } from '../layout/language';
import { QUOTE_ID } from '../layout/navigation';
import { InnerPage } from '../layout/Section';
import { ContactForm } from './ContactForm';
import styles from './ContactPage.module.css';

export function ContactPage() {
  const { setting, company } = useSettings();
  const language = useAskedLanguage();
  const texts = contactTexts(language ?? 'en');
  const [email = '', whatsapp, map] = [
    setting('email'),
    setting('whatsapp'),
    embedAddress(setting('map') ?? ''),
  ];

  const ways: { glyph: GlyphName; title: string; text: string; href?: string }[] = [
    { glyph: 'chat', title: texts.chat, text: texts.chatWithUs, href: safeLink(setting('chat_us_url')) },
    {
      glyph: 'mail',
      title: 'Email',
      text: email,
      href: EMAIL.test(email) ? `mailto:${encodeURIComponent(email).replace('%40', '@')}` : undefined,
    },
    {
      glyph: 'phone',
      title: 'WhatsApp',
      text: whatsapp ?? texts.sendAMessage,
      href: safeLink(setting('whatsapp_url')) ?? (whatsapp && whatsAppLink(whatsapp)),
    },
    // A map that cannot be shown here can still be opened.
    { glyph: 'pin', title: texts.map, text: texts.openMap, href: refusesFraming(map) ? map : undefined },
  ];
  const hasMap = EMBED.test(map) && !refusesFraming(map);
  const offered = ways.filter(({ href }) => href);

  const list = offered.length > 0 && (
    <ul className={styles.ways} aria-label={texts.ways}>
      {offered.map(({ glyph, title, text, href }) => (
        <li key={title}>
          <a href={href} rel="noreferrer">
            <Glyph name={glyph} size={48} />
            <strong>{title}</strong>
            <span>{text}</span>
          </a>
        </li>
      ))}
    </ul>
  );

  return (
    <Frame language={language}>
      <InnerPage title={texts.title} describedBy="description_contact" lead={list}>
        <div className={styles.layout}>
          {hasMap && (
            <figure className={styles.map}>
              <iframe
                src={map}
                title={`${texts.mapTo} ${company}`}
                loading="lazy"
                // "View larger map" opens a window, and a provider knows its customer by the referrer.
                sandbox="allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox"
                referrerPolicy="strict-origin-when-cross-origin"
              />
              <figcaption>{setting('company_address')}</figcaption>
            </figure>
          )}
          <Card id={QUOTE_ID} title={texts.form}>
            <ContactForm />
            {!hasMap && setting('company_address') && (
              <address className={styles.address}>{setting('company_address')}</address>
            )}
          </Card>
        </div>
      </InnerPage>
    </Frame>
  );
}
