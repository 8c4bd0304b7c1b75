/** `mixed` is the default language of the admin: English and Indonesian side by side. */
export type Language = 'mixed' | 'en' | 'id';

/** One text for every language, or each language's own. Without `mixed`, that is the English one. */
export type Label = string | { en: string; id: string; mixed?: string };

export function labelText(label: Label, language: Language): string {
  return typeof label === 'string' ? label : (label[language] ?? label.en);
}
