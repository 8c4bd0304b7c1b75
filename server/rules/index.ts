import { StartupError } from '../refusal';
import type { Rules } from './rules';

/** Returns the default export of every rule file in this folder. */
export function loadRules(): Rules[] {
  const modules = import.meta.glob<Rules>(['./*.ts', '!./index.ts', '!./rules.ts', '!./*.test.ts'], {
    eager: true,
    import: 'default',
  });
  const [stray] = Object.entries(modules).find(([, rules]) => !rules?.resource?.table) ?? [];
  if (stray)
    throw new StartupError(
      `${stray.replace('.', 'server/rules')}: its default export must be an object whose "resource" is a schema.`,
    );
  return Object.values(modules);
}
