import { imageAddress } from '../../contract/api-address';
import { BRAND } from '../../contract/brand';
import { escapeMarkup } from '../../contract/markup';
import type { PublicSetting } from '../../contract/public-calls';
import type { PageMeta } from '../../public-site/api/page-context';

/** Data in a script element that is never run. Without a `<`, no text in it can end the element. */
export function dataScript(attributes: string, data: unknown): string {
  return `<script ${attributes}>${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>`;
}

export const NO_INDEX = '<meta name="robots" content="noindex">';

const ICON = '<link rel="icon"';

/** What search engines and chat apps read about a page. `address` is its full, canonical one. */
export function headOf(meta: PageMeta, address: string, settings: readonly PublicSetting[]): string {
  const setting = (key: string) => settings.find((entry) => entry.key === key)?.value ?? undefined;
  const absolute = (path?: string) => path && new URL(imageAddress(path), address).href;
  const tag = (key: 'name' | 'property', name: string, content?: string) =>
    content ? `<meta ${key}="${name}" content="${escapeMarkup(content)}">` : '';
  const icon = setting('company_logo');
  const [name, logo] = [setting('company_name') ?? BRAND.name, absolute(icon)];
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
    icon && `${ICON} href="${escapeMarkup(imageAddress(icon))}">`,
    dataScript('type="application/ld+json"', organisation),
  ].join('');
}

/** The built `index.html` with more in its head and body. The functions keep a `$` in either from being a pattern. */
export function fillTemplate(template: string, head: string, body?: string): string {
  // Of two icons a browser would take the template's, since it is SVG.
  const bare = head.includes(ICON) ? template.replace(new RegExp(`${ICON}[^>]*>`), '') : template;
  const page = bare.replace('</head>', () => `${head}</head>`);
  return body === undefined ? page : page.replace(/<body>.*<\/body>/s, () => `<body>${body}</body>`);
}
