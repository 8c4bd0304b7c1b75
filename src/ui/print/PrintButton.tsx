import { mdiPrinterOutline } from '@mdi/js';
import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { useCompany, useI18n, useToast } from '../../providers';
import { IconLabelButton } from '../Icon';
import { LogoPicture } from '../Logo';
import styles from './print.css?inline';

export interface Sheet {
  title: string;
  /** Plain elements only: it is drawn outside the admin's providers. */
  body: ReactNode;
}

/** Prints a sheet under the company's letterhead, in a window of its own. React draws it, so text stays text. */
export function PrintButton({ prepare }: { prepare(): Promise<Sheet> }) {
  const { t, formatInstant } = useI18n();
  const company = useCompany();
  const toast = useToast();
  const [isPreparing, setPreparing] = useState(false);

  const letterhead = (now: Date) => (
    <header>
      <LogoPicture size={56} company={company} />
      <div>
        <strong>{company.name}</strong>
        <p>{company.setting('company_address')}</p>
        <p>{['email', 'whatsapp'].map(company.setting).filter(Boolean).join(' · ')}</p>
      </div>
      <p>{t('printedAt', { at: formatInstant(now.toISOString()) })}</p>
    </header>
  );

  async function print() {
    // Opened before anything is awaited, while the click still counts as permission.
    const popup = window.open('', '_blank');
    if (!popup) {
      console.error(t('printBlocked'));
      return toast.problem(t('printBlocked'));
    }
    popup.document.body.textContent = t('loading');
    setPreparing(true);
    try {
      const { title, body } = await prepare();
      popup.document.title = title;
      await printIn(
        popup,
        <>
          {letterhead(new Date())}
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

  return (
    <IconLabelButton
      variant="outlined"
      icon={mdiPrinterOutline}
      label={t('print')}
      onClick={() => void print()}
      loading={isPreparing}
    />
  );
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
