import { useEffect, useState } from 'react';
import { PUBLIC_CALLS } from '../../contract/public-calls';
import type { CoreValue } from '../../contract/site-content';
import { useSettings } from '../api/settings';
import { usePublicList } from '../api/use-public-call';
import { Loaded, Section, Skeletons } from '../layout/Section';
import styles from './CoreValues.module.css';

export function CoreValues() {
  const list = usePublicList<CoreValue>(PUBLIC_CALLS.coreValues);
  const { setting, company } = useSettings();
  const name = setting('home_core_value_company_name') ?? company;

  return (
    <Section tone="white">
      <div className={styles.about}>
        <div>
          <p className={styles.eyebrow}>{setting('home_core_value_title')}</p>
          {name && <h2>{name}</h2>}
          <p className={styles.text}>{setting('home_core_value_description')}</p>
        </div>
        <Loaded list={list} placeholder={<Skeletons count={6} list={styles.values} item={styles.value} />}>
          {(values) => (
            <ul className={styles.values} aria-label="Core values">
              {values.map((value) => (
                <li key={value.id} className={styles.value}>
                  <ValueIcon {...value} />
                  {value.title}
                </li>
              ))}
            </ul>
          )}
        </Loaded>
      </div>
    </Section>
  );
}

/** Only against an API that gives just the icon's name is the whole set of icons loaded. */
function ValueIcon({ icon, icon_path }: CoreValue) {
  const [found, setFound] = useState<string>();
  useEffect(() => {
    if (!icon_path) void import('../../contract/icons').then(({ iconPath }) => setFound(iconPath(icon)));
  }, [icon, icon_path]);

  return (
    <svg width="48" height="48" viewBox="0 0 24 24" aria-hidden>
      <path d={icon_path ?? found} />
    </svg>
  );
}
