import { Link } from 'react-router-dom';
import { imageAddress } from '../../contract/api-address';
import { BRAND } from '../../contract/brand';
import { PATHS } from '../../contract/paths';
import { useSettings } from '../api/settings';
import mark from '../artwork/favicon.svg';
import styles from './SiteLayout.module.css';

export function Brand() {
  const { company, setting } = useSettings();
  const logo = setting('company_logo');
  return (
    <Link to={PATHS.home} className={styles.brand} aria-label={company ? undefined : BRAND.name}>
      <img
        src={logo ? `${imageAddress(logo)}?w=240` : mark}
        className={logo && styles.logo}
        alt=""
        width={40}
        height={40}
      />
      <span>{company}</span>
    </Link>
  );
}
