import polyglotI18nProvider from 'ra-i18n-polyglot';
import english from 'ra-language-english';
import type { I18nProvider } from 'react-admin';
import { labelText, LANGUAGES, languageOf, type Label } from '../../contract/label';
import { ADMIN_TEXTS } from '../../i18n/admin';
import { REACT_ADMIN_INDONESIAN } from '../../i18n/react-admin';
import type { Resource } from '../../resources/define';
import type { Catalogue } from '../../resources/define/catalogue';
import { shownKey, type Field } from '../../resources/define/fields';
import { IMPLICIT_COLUMNS } from '../../resources/define/implicit-columns';

export function createI18nProvider(catalogue: Catalogue): I18nProvider {
  const labels = Object.entries<Label>(ADMIN_TEXTS).concat(catalogue.all.flatMap(labelsOf));
  const messagesIn = (locale: string) => ({
    ra: locale === 'id' ? REACT_ADMIN_INDONESIAN : english.ra,
    ...Object.fromEntries(labels.map(([key, label]) => [key, labelText(label, languageOf(locale))])),
  });
  const locales = Object.entries(LANGUAGES).map(([locale, name]) => ({ locale, name }));
  return polyglotI18nProvider(messagesIn, 'mixed', locales, { allowMissing: true });
}

/** A schema's labels, under the keys where react-admin's components look for them. */
function labelsOf({ name, label, fields, instructions }: Resource): [string, Label][] {
  const ofFields = (prefix: string, all: Record<string, Field>): [string, Label][] =>
    Object.entries(all).flatMap(([key, field]) => [
      [prefix + key, field.label],
      [prefix + shownKey(key, field), field.label],
      ...('fields' in field ? ofFields(`${prefix}${key}.`, field.fields) : []),
    ]);
  return [
    [`resources.${name}.name`, label],
    [`resources.${name}.fields.id`, 'ID'],
    ...ofFields(`resources.${name}.fields.`, { ...IMPLICIT_COLUMNS, ...fields, ...instructions }),
  ];
}
