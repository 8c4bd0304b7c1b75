import { mdiTranslate, mdiWeatherNight, mdiWhiteBalanceSunny } from '@mdi/js';
import { Menu, MenuItem } from '@mui/material';
import { useEffect } from 'react';
import { useTheme } from 'react-admin';
import { LANGUAGES } from '../../../contract/label';
import { useI18n } from '../../providers';
import { IconAction, usePopup } from '../../ui';
import { useLanguage } from './use-language';

/** The language and the theme. This browser remembers both. */
export function Preferences() {
  const { t, language } = useI18n();
  const setLanguage = useLanguage();
  const [theme, setTheme] = useTheme();
  const { button, popup, close } = usePopup();
  const isDark = theme === 'dark';

  useEffect(() => {
    document.documentElement.lang = language === 'id' ? 'id' : 'en';
    return () => void (document.documentElement.lang = 'en');
  }, [language]);

  function choose(locale: string) {
    close();
    void setLanguage(locale);
  }

  return (
    <>
      <IconAction size="medium" label={t('language')} icon={mdiTranslate} {...button} />
      <Menu {...popup}>
        {Object.entries(LANGUAGES).map(([locale, name]) => (
          <MenuItem
            key={locale}
            role="menuitemradio"
            aria-checked={locale === language}
            selected={locale === language}
            onClick={() => choose(locale)}
          >
            {name}
          </MenuItem>
        ))}
      </Menu>
      <IconAction
        size="medium"
        label={t('darkTheme')}
        icon={isDark ? mdiWhiteBalanceSunny : mdiWeatherNight}
        aria-pressed={isDark}
        onClick={() => setTheme(isDark ? 'light' : 'dark')}
      />
    </>
  );
}
