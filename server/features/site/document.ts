import { imageAddress } from '../../../contract/api-address';
import type { Company } from '../../../contract/company';
import { escapeMarkup } from '../../../contract/markup';
import type { PageMeta } from '../../../public-site/api/page-context';

/** Builds the parts of an HTML document that surround what React renders. */

/** Returns a script element that carries JSON data. Every `<` is escaped, so that no text can close the element. */
export function dataScript(attributes: string, data: unknown): string {
  return `<script ${attributes}>${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>`;
}

export const NO_INDEX = '<meta name="robots" content="noindex">';

/** Returns the tags that search engines and chat apps read. `address` is the page's full, canonical URL. */
export function headTags(meta: PageMeta, address: string, company: Company): string {
  const { setting, name } = company;
  const absolute = (path?: string) => path && new URL(imageAddress(path), address).href;
  const tag = (key: 'name' | 'property', name: string, content?: string) =>
    content ? `<meta ${key}="${name}" content="${escapeMarkup(content)}">` : '';
  const logo = absolute(company.logo);
  const organisation = {
    '@context': 'https://schema.org',
    '@type': 'Organization',
    name,
    url: absolute('/'),
    logo,
    description: setting('description_home'),
    address: setting('company_address'),
    email: setting('email'),
    telephone: setting('whatsapp'),
  };

  return [
    `<title>${escapeMarkup(meta.title)}</title>`,
    tag('name', 'description', meta.description),
    meta.isPrivate ? NO_INDEX : `<link rel="canonical" href="${escapeMarkup(address)}">`,
    tag('property', 'og:type', 'website'),
    tag('property', 'og:site_name', name),
    tag('property', 'og:title', meta.title),
    tag('property', 'og:description', meta.description),
    tag('property', 'og:url', meta.isPrivate ? undefined : address),
    tag('property', 'og:image', absolute(meta.image) ?? logo),
    dataScript('type="application/ld+json"', organisation),
  ].join('');
}

/** Adds to the built `index.html`. Replacer functions are used so that a `$` in the text is not read as a pattern. */
export function fillTemplate(template: string, head: string, body?: string): string {
  const page = template.replace('</head>', () => `${head}</head>`);
  return body === undefined ? page : page.replace(/<body>.*<\/body>/s, () => `<body>${body}</body>`);
}

export function withIcon(page: string, { icon }: Company): string {
  return page.replace(/<link rel="icon"[^>]*>/, () => `<link rel="icon" href="${escapeMarkup(icon)}">`);
}

export function withLanguage(page: string, { language = 'en' }: PageMeta): string {
  return page.replace('<html lang="en">', `<html lang="${language}">`);
}
