import { useState } from 'react';
import { PUBLIC_CALLS } from '../../contract/public-calls';
import type { Service } from '../../contract/site-content';
import { usePublicList } from '../api/use-public-call';
import { Glyph } from '../layout/Glyph';
import { Picture } from '../layout/Picture';
import { Loaded, Skeletons } from '../layout/Section';
import styles from './Services.module.css';

export function Services({ limit }: { limit?: number }) {
  const list = usePublicList<Service>(PUBLIC_CALLS.services, { limit });
  const [open, setOpen] = useState<Service>();

  return (
    <Loaded
      list={list}
      empty="No Our Services"
      placeholder={<Skeletons count={6} list={styles.services} item={styles.placeholder} />}
    >
      {(services) => (
        <>
          <ul className={styles.services}>
            {services.slice(0, limit).map((service) => (
              <li key={service.id} className={styles.card}>
                <Picture
                  of={service}
                  alt=""
                  sizes="(min-width: 1040px) 360px, (min-width: 680px) 46vw, 92vw"
                />
                <button type="button" aria-haspopup="dialog" onClick={() => setOpen(service)}>
                  <span>{service.title}</span>
                  <Glyph name="arrow" />
                </button>
                <p>{service.description}</p>
              </li>
            ))}
          </ul>
          {open && <ServiceModal service={open} onClose={() => setOpen(undefined)} />}
        </>
      )}
    </Loaded>
  );
}

const showModal = (dialog: HTMLDialogElement | null) => void (dialog?.open === false && dialog.showModal());

/** The browser's own dialog, which holds the focus, closes on Escape and gives the focus back. */
function ServiceModal({ service, onClose }: { service: Service; onClose(): void }) {
  return (
    <dialog
      ref={showModal}
      className={styles.modal}
      aria-label={service.title}
      onClose={onClose}
      onClick={({ target, currentTarget }) => target === currentTarget && currentTarget.close()}
    >
      <div>
        <header>
          <h2>{service.title}</h2>
          <button
            type="button"
            aria-label="Close"
            onClick={(event) => event.currentTarget.closest('dialog')?.close()}
          >
            <Glyph name="close" />
          </button>
        </header>
        <Picture of={service} alt={service.title} sizes="(min-width: 640px) 552px, 84vw" />
        <p>{service.description}</p>
      </div>
    </dialog>
  );
}
