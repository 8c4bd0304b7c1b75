import { apiAddress } from '../../contract/api-address';
import { PUBLIC_CALLS } from '../../contract/public-calls';
import { useLanguage } from '../layout/language';
import styles from './SharedFile.module.css';

export function SharedFile({ file, name, linkKey }: { file: string; name: string; linkKey: string | null }) {
  const lang = useLanguage() === 'id' ? 'id' : undefined;
  return (
    <a className={styles.file} href={apiAddress(PUBLIC_CALLS.sharedFile, { key: linkKey, file, lang })}>
      {name}
    </a>
  );
}
