/** `mixed` is the default language of the admin: English and Indonesian side by side. */
export const LANGUAGES = { mixed: 'English + Indonesia', en: 'English', id: 'Bahasa Indonesia' } as const;
export type Language = keyof typeof LANGUAGES;

/** The languages in which customers are addressed. */
export const CUSTOMER_LANGUAGES = { en: LANGUAGES.en, id: LANGUAGES.id } as const;
export type CustomerLanguage = keyof typeof CUSTOMER_LANGUAGES;

export function customerLanguageOf(tag: unknown): CustomerLanguage | undefined {
  return tag === 'en' || tag === 'id' ? tag : undefined;
}

export function languageOf(tag: string | undefined): Language {
  return customerLanguageOf(tag) ?? 'mixed';
}

/** One text for every language, or each language's own. Without `mixed`, that is the English one. */
export type Label = string | { en: string; id: string; mixed?: string };

export function labelText(label: Label, language: Language): string {
  return typeof label === 'string' ? label : (label[language] ?? label.en);
}

/** A label in every language that it has. */
export function spellingsOfLabel(label: Label): string[] {
  return typeof label === 'string' ? [label] : Object.values(label);
}
