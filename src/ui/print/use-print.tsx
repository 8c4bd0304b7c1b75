import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { formatInstant } from '../../../contract/instant';
import type { Language } from '../../../contract/label';
import { adminText } from '../../../i18n/admin';
import { useCompany, useI18n, useToast } from '../../providers';
import { LogoPicture } from '../Logo';
import styles from './print.css?inline';

export interface Sheet {
  title: string;
  /** Plain elements only: it is drawn outside the admin's providers. */
  body: ReactNode;
  /** The letterhead's language, where it is not the admin's. */
  language?: Language;
  isLandscape?: boolean;
}

const LANDSCAPE = '@page { size: A4 landscape } @media screen { body { max-width: 269mm } }';

/** Prints a sheet under the company's letterhead, in a window of its own. React draws it, so text stays text. */
export function usePrint() {
  const i18n = useI18n();
  const company = useCompany();
  const toast = useToast();
  const [isPreparing, setPreparing] = useState(false);

  function letterhead(language: Language) {
    const now = formatInstant(new Date().toISOString(), i18n.timeZone, language);
    return (
      <header>
        <LogoPicture size={56} company={company} />
        <div>
          <strong>{company.name}</strong>
          <p>{company.setting('company_address')}</p>
          <p>{['email', 'whatsapp'].map(company.setting).filter(Boolean).join(' · ')}</p>
        </div>
        <p>{adminText(language, 'printedAt', { at: now })}</p>
      </header>
    );
  }

  async function print(prepare: () => Promise<Sheet>) {
    // Opened before anything is awaited, while the click still counts as permission.
    const popup = window.open('', '_blank');
    if (!popup) {
      console.error(i18n.t('printBlocked'));
      return toast.problem(i18n.t('printBlocked'));
    }
    popup.document.body.textContent = i18n.t('loading');
    setPreparing(true);
    try {
      const { title, body, language = i18n.language, isLandscape } = await prepare();
      popup.document.title = title;
      await printIn(
        popup,
        <>
          {isLandscape && <style>{LANDSCAPE}</style>}
          {letterhead(language)}
          <h1>{title}</h1>
          {body}
        </>,
      );
    } catch (error) {
      popup.close();
      toast.failure(error);
    } finally {
      setPreparing(false);
    }
  }

  return { print, isPreparing };
}

async function printIn(popup: Window, content: ReactNode): Promise<void> {
  if (popup.closed) return;
  const { document: sheet } = popup;
  const style = Object.assign(sheet.createElement('style'), { textContent: fontRules() + styles });
  sheet.head.append(style);
  const main = sheet.createElement('main');
  sheet.body.replaceChildren(main);
  flushSync(() => createRoot(main).render(content));
  // Laying the page out is what starts its fonts loading.
  main.getBoundingClientRect();
  await Promise.allSettled([sheet.fonts.ready, ...[...sheet.images].map((image) => image.decode())]);
  popup.print();
}

/** The typeface, as this page declares it. */
function fontRules(): string {
  const rules = [...document.styleSheets]
    .filter(({ href }) => !href || href.startsWith(location.origin))
    .flatMap((sheet) => [...sheet.cssRules]);
  return rules.flatMap((rule) => (rule instanceof CSSFontFaceRule ? rule.cssText : [])).join('');
}
