import { readFileSync } from 'node:fs';
import { parseSync, type ESTree, type Plugin } from 'vite';

/**
 * Importing `file.tsx?outline` gives the names of that file's exports, each with its keys if it is an object literal. So the
 * server can check the files in `src/custom/` without running them. `export *` is listed as `*`.
 */
export function outlines(): Plugin {
  return {
    name: 'outlines',
    enforce: 'pre',
    load(id) {
      const [, path] = /^(.+)\?outline$/.exec(id) ?? [];
      if (!path) return undefined;
      const { program, errors } = parseSync(path, readFileSync(path, 'utf8'));
      if (errors[0]) this.error(`${path}: ${errors[0].message}`);
      return `export default ${JSON.stringify(outlineOf(program))};`;
    },
  };
}

function outlineOf({ body }: ESTree.Program): Record<string, string[]> {
  const declarations = body.map((node) => (node.type === 'ExportNamedDeclaration' ? node.declaration : node));
  const variables = declarations.flatMap((node) =>
    node?.type === 'VariableDeclaration' ? node.declarations : [],
  );
  const keysOf = (name: string) => keysIn(variables.find(({ id }) => nameOf(id) === name)?.init);

  const exported = body.flatMap((node): [string, string[]][] => {
    if (node.type === 'ExportDefaultDeclaration') return [['default', []]];
    if (node.type === 'ExportAllDeclaration' && node.exportKind !== 'type') return [['*', []]];
    if (node.type !== 'ExportNamedDeclaration' || node.exportKind === 'type') return [];
    const { declaration, specifiers } = node;
    if (declaration?.type === 'VariableDeclaration')
      return declaration.declarations.map(({ id, init }) => [nameOf(id) ?? '*', keysIn(init)]);
    if (declaration) return [[nameOf(declaration.id) ?? '*', []]];
    return specifiers
      .filter(({ exportKind }) => exportKind !== 'type')
      .map(({ exported, local }) => [nameOf(exported) ?? '*', keysOf(nameOf(local) ?? '')]);
  });
  return Object.fromEntries(exported);
}

function keysIn(value: ESTree.Expression | null | undefined): string[] {
  if (value?.type === 'TSSatisfiesExpression' || value?.type === 'TSAsExpression')
    return keysIn(value.expression);
  if (value?.type !== 'ObjectExpression') return [];
  return value.properties.flatMap(
    (each) => (each.type === 'Property' && !each.computed && nameOf(each.key)) || [],
  );
}

function nameOf(node: ESTree.Node | null): string | undefined {
  if (node?.type === 'Literal') return String(node.value);
  return node?.type === 'Identifier' ? node.name : undefined;
}
