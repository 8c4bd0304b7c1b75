import { Box, Skeleton, type SkeletonProps } from '@mui/material';
import type { UseQueryResult } from '@tanstack/react-query';
import { useI18n } from '../providers/use-i18n';
import { Notice } from './Notice';

/** Stands in for a query's content: `count` placeholders while it loads, or its error and a way to try again. */
export function QueryState({
  query,
  count = 0,
  ...skeleton
}: SkeletonProps & { query: UseQueryResult; count?: number }) {
  const { errorMessage } = useI18n();
  const notice = <Notice title={errorMessage(query.error)} onRetry={query.refetch} />;
  if (query.error) return <Box sx={{ gridColumn: '1 / -1', columnSpan: 'all' }}>{notice}</Box>;
  return (
    query.isPending &&
    Array.from({ length: count }, (_, at) => <Skeleton key={at} variant="rounded" {...skeleton} />)
  );
}
