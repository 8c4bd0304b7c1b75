import { importOptions, type ImportOptions } from '../../../../contract/calls/spreadsheets';
import { phrase } from '../../../../i18n/server/phrase';
import { badParameter, parseParameter } from '../../../http/validation';

/** Checks the options of an import, which come as an object or as its JSON. */
export function parseImportOptions(given: unknown): ImportOptions {
  const options = typeof given === 'string' ? fromJson(given) : (given ?? {});
  return parseParameter(importOptions, options, ['options']);
}

function fromJson(text: string): unknown {
  try {
    return text.trim() === '' ? {} : JSON.parse(text);
  } catch {
    throw badParameter('options', phrase('mustBeJson'));
  }
}
