import { hasViews, type Resource } from '../../../resources/define/resource';
import { useCall, useProfile } from '../../providers';

/** The user's own views of a list, and those that colleagues share. */
export function useSavedViews(resource: Resource, isWanted = true) {
  const enabled = useProfile().hasExtension('views') && hasViews(resource) && isWanted;
  const { data: views = [], isSuccess } = useCall('GET {resource}/views', { resource }, { enabled });
  return { views, isLoaded: isSuccess };
}
