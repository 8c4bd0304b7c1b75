import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useSettings } from '../api/settings';
import type { Outcome } from '../api/use-public-call';
import { Glyph } from './Glyph';
import { useLanguage } from './language';
import styles from './Section.module.css';
import { usePageMeta } from './use-page-meta';

/** An inner page: its heading, the description that a setting holds, and its content. */
export function InnerPage({
  title,
  describedBy,
  lead,
  children,
}: {
  title: string;
  describedBy: string;
  /** It stands under the description, before the artwork. */
  lead?: ReactNode;
  children: ReactNode;
}) {
  const description = useSettings().setting(describedBy);
  usePageMeta({ title, description, language: useLanguage() });
  return (
    <>
      <div className={styles.hero}>
        <div className="container">
          <h1>{title}</h1>
          <p>{description}</p>
          {lead}
        </div>
      </div>
      <Section>{children}</Section>
    </>
  );
}

interface SectionProps {
  title?: string;
  tone?: 'white' | 'blue';
  more?: { to: string; text: string };
  children: ReactNode;
}

export function Section({ title, tone, more, children }: SectionProps) {
  return (
    <section className={`${styles.section} ${tone ? styles[tone] : ''}`} aria-label={title}>
      <div className="container">
        {title && (
          <div className={styles.heading}>
            <h2>{title}</h2>
            {more && (
              <Link to={more.to}>
                {more.text}
                <Glyph name="arrow" />
              </Link>
            )}
          </div>
        )}
        {children}
      </div>
    </section>
  );
}

interface LoadedProps<Item> {
  list: Outcome<Item[]>;
  /** What stands there while it loads. */
  placeholder: ReactNode;
  empty?: string;
  children(items: Item[]): ReactNode;
}

/** A list in each of its states. */
export function Loaded<Item>({ list: { data, error }, placeholder, empty, children }: LoadedProps<Item>) {
  if (error)
    return <p className={styles.notice}>This part could not be loaded. Reload the page to try again.</p>;
  if (!data) return placeholder;
  return data.length > 0 ? children(data) : empty && <p className={styles.notice}>{empty}</p>;
}

export function Skeletons({ count, list, item }: { count: number; list?: string; item?: string }) {
  return (
    <div className={list} aria-busy>
      {Array.from({ length: count }, (_, at) => (
        <span key={at} className={`skeleton ${item}`} />
      ))}
    </div>
  );
}
