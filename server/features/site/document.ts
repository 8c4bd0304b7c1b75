import { imageAddress } from '../../../contract/api-address';
import type { Company } from '../../../contract/company';
import { escapeMarkup } from '../../../contract/markup';
import type { PageMeta } from '../../../public-site/api/page-context';

/** Data in a script element that is never run. Without a `<`, no text in it can end the element. */
export function dataScript(attributes: string, data: unknown): string {
  return `<script ${attributes}>${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>`;
}

export const NO_INDEX = '<meta name="robots" content="noindex">';

/** What search engines and chat apps read about a page. `address` is its full, canonical one. */
export function headOf(meta: PageMeta, address: string, company: Company): string {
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

/** The built `index.html` with more in its head and body. The functions keep a `$` in either from being a pattern. */
export function fillTemplate(template: string, head: string, body?: string): string {
  const page = template.replace('</head>', () => `${head}</head>`);
  return body === undefined ? page : page.replace(/<body>.*<\/body>/s, () => `<body>${body}</body>`);
}

export function withIcon(page: string, { icon }: Company): string {
  return page.replace(/<link rel="icon"[^>]*>/, () => `<link rel="icon" href="${escapeMarkup(icon)}">`);
}
