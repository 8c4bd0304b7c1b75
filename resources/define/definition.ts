import type { Condition } from '../../contract/filters';
import type { IconName } from '../../contract/icons';
import type { Label, Language } from '../../contract/label';
import type { Problem } from '../../i18n/server/phrase';
import type { Field, Fields } from './fields';
import type { Values } from './fields/field-type';
import type { DISPLAY_NAME, ImplicitColumn } from './implicit-columns';
import type { MenuGroup } from './menu-groups';
import type { ValuesOf } from './row';

export const ACTIONS = ['view', 'create', 'update', 'delete'] as const;
export type Action = (typeof ACTIONS)[number];

/** A named query parameter of the list, and the input for it in the filter panel. */
export interface PanelFilter<Name extends string = string> {
  /** Without one, the resource's rules have a condition of the parameter's name, and `input` says how it is asked for. */
  field?: Name;
  input?: Field;
  /** It is behind "More filters", and only against an API that has the `extra_fields` extension. */
  extra?: boolean;
  /** `equal` unless given. */
  condition?: Condition;
  label?: Label;
  /** The parameter is a switch, which selects the records whose `field` refers to the caller. */
  isCaller?: boolean;
  /**
   * Says why a row is in the list. While the filter is in use, the list has a column of that, and keeps the order that
   * the filter's rule gives until the user sorts it.
   */
  reason?(row: Values, language: Language): string;
}

/** A column that is no field, but words made from a row. It cannot be sorted or filtered. */
export interface TextColumn {
  name: string;
  label: Label;
  text(row: Values, language: Language): string;
}

/** A part of a list that staff often want. It stands above the list with its count, after the tab All. */
export interface ListTab<Name extends string = string> {
  label: Label;
  /** The values of the list's filters, by a name in `panel` or the name of a field. */
  filter: Record<string, string | number>;
  /** The list's own columns unless given. */
  columns?: readonly (Name | ImplicitColumn | TextColumn)[];
  /** The field that orders it, ascending. Newest first unless given. */
  sort?: Name;
}

/** How a resource is named, reached and listed. A view has these of its own. */
export interface Presentation<Name extends string> {
  /** In snake case. The table, the API's paths, the route and the permissions derive from it. */
  name: string;
  label: Label;
  /** What follows "Tambah" and "Edit" in a form's title. The label unless given. */
  formTitle?: Label;
  /** The capitals before a displayed id: `TRA` for `TRA0042`. */
  idPrefix: string;
  /** Its place in the sidebar. A resource without one has no list page. */
  menu?: {
    group?: MenuGroup;
    icon: IconName;
    order?: number;
    label?: Label;
    /** The entry shows how many records have these values. */
    count?: Partial<Record<Name, string | number>>;
  };
  /** The list page's path under `/admin`. */
  route?: string;
  /** The first segment of its API paths. */
  api?: string;
  /** The verb with which the admin calls `show`. The server takes both. */
  showBy?: 'GET' | 'POST';
  /** What can be done besides viewing. All three unless given. */
  actions?: readonly Exclude<Action, 'view'>[];
  /** The actions that its list has buttons for, where the API has more. */
  buttons?: readonly Exclude<Action, 'view'>[];
  /** Pages of one record that its row links to, at `<route>/<id>/<path>`. */
  links?: readonly { path: string; label: Label; icon: IconName; needs: Action }[];
  /** Each row leads to another resource's list, with the row as the value of this filter of that list's `panel`. */
  usedIn?: { resource: string; filter: string };
  /** The permission for an action, where it is not `<action> <name>`. Of several, any one is enough. */
  permissions?: Partial<Record<Action, string | readonly string[]>>;
  /** The list's columns after the id. Every readable field and the two authors unless given. */
  columns?: readonly (Name | ImplicitColumn | typeof DISPLAY_NAME)[];
  /** Fields that a record's card on a phone shows before the columns. */
  card?: readonly Name[];
  /** Gives each record a page: some fields, then a table for each child resource. */
  detail?: { fields: readonly (Name | ImplicitColumn)[]; children?: readonly string[]; route?: string };
  /** The field that a select shows beside each title. */
  hint?: Name;
  /** Only records with these values are listed. */
  where?: Partial<Record<Name, string | number>>;
}

/** A text for each field that is wrong, or one text for the whole record. Anything falsy means that all is well. */
export type CheckResult<Name extends string = string> =
  Partial<Record<Name, Problem | false | null>> | Problem | false | null | undefined;

/** What a schema file says. */
export interface Definition<F extends Fields, Name extends string = keyof F & string> extends Presentation<
  NoInfer<Name>
> {
  fields: F;
  /** Inputs that go with a save and are not stored, such as the reason for a change. The resource's rules act on them. */
  instructions?: Fields;
  /**
   * The text field that names a record wherever another refers to it. `name` unless given. A function makes the name from
   * the record's fields instead, and the record gets it as `display_name`.
   */
  title?: NoInfer<Name> | ((row: NoInfer<ValuesOf<F>>) => string | null);
  /** The text field that lists a record's other names, with commas between them. Selects, searches and imports know them. */
  otherNames?: NoInfer<Name>;
  /** The toggle that says whether a record is offered for new choices. */
  active?: NoInfer<Name>;
  /** The field that orders plain lists, public lists and a select's options. */
  orderBy?: NoInfer<Name>;
  /** Staff can set that order by moving records up and down. */
  reorder?: boolean;
  /** The reference under which these records are listed, in a child table or a dependent select. */
  parent?: {
    field: NoInfer<Name>;
    /** They are deleted with the parent, instead of standing in its way. */
    owned?: boolean;
    /** Paths of their own for one parent's plain list and table: `<api>/<path>/<parent id>`. */
    list?: string;
    datatables?: string;
  };
  panel?: Record<string, PanelFilter<NoInfer<Name>>>;
  tabs?: Record<string, ListTab<NoInfer<Name>>>;
  /**
   * The sets of fields by which an import knows a record without its id. The first set whose first field is
   * filled counts. Unless given: the unique field, or the `unique` sets, or else the title with the parent.
   */
  naturalKeys?: readonly (readonly NoInfer<Name>[])[];
  /** More columns for an import, which the resource's rules store. */
  importFields?: Fields;
  /** `false` for records that are no master data, and so are never duplicates to be merged. */
  merge?: false;
  /** It may have millions of records. Its search gets an index, and its lists are read in another thread. */
  large?: boolean;
  /** Indexes beyond those of references, unique fields and look-ups. */
  indexes?: readonly (readonly (
    | NoInfer<Name>
    | `${NoInfer<Name>}__folded`
    | 'created_by_id'
    | 'updated_by_id'
    | 'created_at'
    | 'updated_at'
  )[])[];
  /** Lists these fields without a sign-in, at `public/<api>`. */
  public?: {
    fields: readonly (NoInfer<Name> | 'id')[];
    where?: Partial<Record<NoInfer<Name>, string | number>>;
  };
  /** Visitors may make a record from these fields, at `public/<api>/store`. */
  publicForm?: readonly NoInfer<Name>[];
  /** Sets of fields whose values, taken together, no two records share. */
  unique?: readonly (readonly NoInfer<Name>[])[];
  /** A rule across fields. It runs once each of them is valid by itself. */
  check?(values: NoInfer<ValuesOf<F>>): CheckResult<NoInfer<Name>>;
  /**
   * Records that a database starts with, each made once under its key. A reference is given as the key
   * of the other resource's starter record.
   */
  starter?: Record<string, Partial<Record<NoInfer<Name>, unknown>>>;
}
