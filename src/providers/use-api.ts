import { useQueryClient } from '@tanstack/react-query';
import { useCallback } from 'react';
import { useDataProvider, type DataProvider } from 'react-admin';
import type { HaluanDataProvider } from './data-provider';

/** The data provider, behind react-admin's wrapper that hands every failure to the auth provider. */
export function useApi(): HaluanDataProvider {
  return useDataProvider<HaluanDataProvider & DataProvider>();
}

/** Loads again whatever is on screen. A write may show anywhere: in a count, a name, or the menu. */
export function useReload(): () => Promise<void> {
  const queryClient = useQueryClient();
  return useCallback(() => queryClient.invalidateQueries(), [queryClient]);
}
