import type { Presentation } from './definition';
import { routeOf } from './resource';

interface ScreenDefinition extends Pick<Presentation<never>, 'name' | 'label' | 'route'> {
  menu: Omit<NonNullable<Presentation<never>['menu']>, 'count'>;
  /** The permission that opens it. `view <name>` unless given. */
  permission?: string;
}

export interface Screen extends Required<ScreenDefinition> {
  isScreen: true;
}

/** A page with a menu entry and a permission, but no table. `src/custom/<name>.tsx` draws it. */
export function defineScreen(definition: ScreenDefinition): Screen {
  const { name, permission = `view ${name.replaceAll('_', ' ')}` } = definition;
  return {
    ...definition,
    isScreen: true,
    route: routeOf(definition) ?? name.replaceAll('_', '-'),
    permission,
  };
}
