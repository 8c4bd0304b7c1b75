import addressparser from 'nodemailer/lib/addressparser';
import { cleanText } from '../../../contract/clean-text';
import { LIMITS } from '../../../contract/limits';

/** The parser knows only commas and semicolons between two addresses, and takes any other neighbour for a name. */
const GAP_AFTER_ADDRESS = /("[^"]*")|(@[^\s@,;]+)\s+(?!\s|\(|(?<!>\s+)<)(?:[/&|] |dan |and )?/g;

/**
 * Returns the bare addresses in a text as mail programs copy it, such as `"Contoh, Sari" <sari@example.com>; b@example.com`.
 * Whatever is no address stays in the list, so that it is refused by name and nobody is dropped.
 */
export function bareAddresses(pasted: string): string {
  if (pasted.length > LIMITS.longTextLength) return pasted;
  const text = cleanText(pasted)
    .replaceAll('mailto:', '')
    .replace(GAP_AFTER_ADDRESS, (_match, quoted, end) => quoted ?? `${end}, `);
  return addressparser(text)
    .flatMap(({ address, name }) => {
      // Only a group has no address at all, and a header such as `Bcc:` is read as one.
      if (address === undefined) return `${name}:`;
      const isName = text.includes(`<${address}>`) || text.includes(`(${name})`);
      return isName && !name.includes('@') ? address : [name, address].filter(Boolean);
    })
    .map((address) => address.replace(/^'(.*)'$|^(.*@.*)\.$/, '$1$2'))
    .filter((address, at, all) => all.indexOf(address) === at)
    .join(', ');
}
