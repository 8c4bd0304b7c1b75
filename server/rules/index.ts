import type { Rules } from './rules';

export function loadRules(): Rules[] {
  const modules = import.meta.glob<Rules>(
    ['./*.ts', '../features/*/*-rules.ts', '!./index.ts', '!./rules.ts', '!./*.test.ts'],
    {
      eager: true,
      import: 'default',
    },
  );
  return Object.values(modules);
}
