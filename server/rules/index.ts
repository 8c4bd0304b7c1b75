import type { Rules } from './rules';

/** Returns the default export of every rule file in this folder. */
export function loadRules(): Rules[] {
  const modules = import.meta.glob<Rules>(['./*.ts', '!./index.ts', '!./rules.ts', '!./*.test.ts'], {
    eager: true,
    import: 'default',
  });
  return Object.values(modules);
}
