import type { Field, Fields, ValueOfType } from './fields';
import type { Values } from './fields/field-type';

/** What every record has, without its schema saying so. */
export type RowBase = {
  id: number;
  version: number;
  created_at: string;
  updated_at: string;
  created_by: string | null;
  updated_by: string | null;
};

/** A record of any resource. */
export type Row = RowBase & Values;

type NeverNull =
  { type: 'toggle' | 'count' | 'references' | 'emails' } | { required: true; when?: undefined };

export type ValueOf<F extends Field> = F extends { type: 'rows'; fields: infer Sub extends Fields }
  ? ValuesOf<Sub>[]
  : | (F extends { choices: infer Choices } ? keyof Choices : ValueOfType<F['type']>)
    | (F extends NeverNull ? never : null);

type Stem<Name> = Name extends `${infer Start}_id` ? Start : never;
type Carried<F> = F extends { type: 'reference'; carry: readonly (infer Key extends string)[] } ? Key : never;

export type ValuesOf<F extends Fields> = {
  -readonly [Name in keyof F as F[Name] extends { type: 'password' } ? never : Name]: ValueOf<F[Name]>;
} & {
  -readonly [Name in keyof F as F[Name] extends { type: 'reference' } ? `${Stem<Name>}_name` : never]:
    string | null;
} & {
  -readonly [Name in keyof F as `${Stem<Name>}_${Carried<F[Name]>}`]: string | number | null;
} & {
  -readonly [
    Name in keyof F & string as F[Name] extends { type: 'file' } ? `${Name}_${'size' | 'has_preview'}` : never
  ]: number;
} & {
  -readonly [
    Name in keyof F & string as F[Name] extends { type: 'file'; nameIn?: undefined } ? `${Name}_name` : never
  ]: string | null;
};

/** A record of one resource, inferred from its schema: `RowOf<typeof port>`. */
export type RowOf<R extends { fields: Fields }> = string extends keyof R['fields']
  ? Row
  : RowBase & ValuesOf<R['fields']>;
