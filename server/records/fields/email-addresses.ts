import addressparser from 'nodemailer/lib/addressparser';
import { cleanText } from '../../../contract/clean-text';
import { LIMITS } from '../../../contract/limits';

/**
 * Returns the bare addresses in a text as mail programs copy it, such as `"Contoh, Sari" <sari@example.com>; b@example.com`.
 * Whatever is no address stays in the list, so that it is refused by name and nobody is dropped.
 */
export function bareAddresses(pasted: string): string {
  if (pasted.length > LIMITS.longTextLength) return pasted;
  // The parser knows only commas and semicolons between two addresses, and takes any other neighbour for a name.
  const text = cleanText(pasted).replace(
    /("[^"]*")|(@[^\s@,;]+)\s+(?![<(\s])([/&|] |dan |and )?/g,
    (_match, quoted, end) => quoted ?? `${end}, `,
  );
  const hasNames = /[<(]/.test(text);
  return addressparser(text.replaceAll('mailto:', ''))
    .flatMap(({ address, name }) => {
      // Only a group has no address at all, and a header such as `Bcc:` is read as one.
      if (address === undefined) return `${name}:`;
      return hasNames ? address || name : [name, address].filter(Boolean);
    })
    .map((address) => address.replace(/^'(.*)'$|^(.*@.*)\.$/, '$1$2'))
    .join(', ');
}
