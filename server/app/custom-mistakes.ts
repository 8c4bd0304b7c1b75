import { CUSTOM_EXPORTS } from '../../contract/custom-exports';
import { loosen } from '../../contract/folding';
import { sharedPart } from '../../resources/define/fields';
import { IMPLICIT_COLUMNS } from '../../resources/define/implicit-columns';
import { isResource, isScreen, type SchemaFiles } from '../../resources/define/mistakes';
import { inputFields, type Resource } from '../../resources/define/resource';

/** A file's exports, each with its keys if it is an object. `*` stands for exports whose names are not known. */
type Outline = Record<string, readonly string[]>;

/** The outline of every file in `src/custom/`, by its path from the project's root. None of their code is loaded. */
export function customOutlines(): Record<string, Outline> {
  const files = import.meta.glob<Outline>(['../../src/custom/*.{ts,tsx,js,jsx}', '!**/*.test.*'], {
    query: '?outline',
    import: 'default',
    eager: true,
  });
  return Object.fromEntries(
    Object.entries(files).map(([path, outline]) => [path.replace('../../', ''), outline]),
  );
}

/** Finds what the admin would pass over in silence. Each line starts with the file's name, and says what to do. */
export function findCustomMistakes(outlines: Record<string, Outline>, files: SchemaFiles): string[] {
  const pathOf = (schema: SchemaFiles[string]) => `src/custom/${schema?.name}.tsx`;
  const withoutPage = Object.entries(files).flatMap(([file, schema]) => {
    const outline = outlines[pathOf(schema)] ?? {};
    const lacksPage = isScreen(schema) && !('Page' in outline || '*' in outline);
    return lacksPage ? `${file}: this screen has no page. Export one as Page from ${pathOf(schema)}.` : [];
  });

  const ofFiles = Object.entries(outlines).flatMap(([path, outline]) => {
    const schema = Object.values(files).find((each) => pathOf(each) === path);
    const mistakes = schema ? [...exportMistakes(outline, schema)] : [nameMistake(path, files)];
    return mistakes.map((mistake) => `${path}: ${mistake}.`);
  });
  return [...ofFiles, ...withoutPage];
}

function nameMistake(path: string, files: SchemaFiles): string {
  const given = loosen(path.replace(/^.*\/|\.\w+$/g, ''));
  const names = Object.values(files).flatMap((schema) => schema?.name ?? []);
  // A custom file is easily named after the schema's file, which may be spelt otherwise.
  const ofFile = Object.entries(files).find(([file]) => loosen(file.replace(/^.*\/|\.ts$/g, '')) === given);
  const meant =
    ofFile?.[1]?.name ?? names.find((name) => [given, given.replace(/s$/, '')].includes(loosen(name)));
  const cure = meant ? `Rename it to ${meant}.tsx` : `Name it after one of ${names.toSorted().join(', ')}`;
  return `it is for no resource or screen. ${cure}, or move it to a subfolder if other files import it`;
}

function* exportMistakes(outline: Outline, schema: SchemaFiles[string]) {
  const known = isResource(schema) ? CUSTOM_EXPORTS : ['Page'];
  for (const name of Object.keys(outline)) {
    if (name !== '*' && !known.includes(name))
      yield `nothing uses its export "${name}". It may export ${known.join(', ')}`;
  }
  if (!isResource(schema)) return;

  const columns = columnsOf(schema);
  for (const name of outline.cells ?? []) {
    if (!columns.includes(name))
      yield `cells has "${name}", which is no column of ${schema.name}. Choose one of ${columns.join(', ')}, or add a computed field to the schema`;
  }
  const inputs = inputFields(schema).map(([name]) => name);
  for (const name of outline.inputs ?? []) {
    if (!inputs.includes(name))
      yield `inputs has "${name}", which is no input of ${schema.name}. Choose one of ${inputs.join(', ')}`;
  }
}

function columnsOf({ fields }: Resource): string[] {
  const listed = Object.entries(fields).filter(
    ([, field]) => field.listed !== false && !sharedPart(field).writeOnly,
  );
  return ['id', ...listed.map(([name]) => name), ...Object.keys(IMPLICIT_COLUMNS)];
}
