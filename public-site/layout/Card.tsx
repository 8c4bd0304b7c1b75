import type { ReactNode } from 'react';
import styles from './Card.module.css';

/** `name` is for a card that shows no title. */
export function Card({
  id,
  title,
  name = title,
  children,
}: {
  id?: string;
  title?: string;
  name?: string;
  children: ReactNode;
}) {
  return (
    <section id={id} className={styles.card} aria-label={name}>
      {title && <h2 className={styles.title}>{title}</h2>}
      {children}
    </section>
  );
}
