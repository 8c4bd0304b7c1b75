import { mergeCalls, type MergeReport } from '../../../contract/calls/merge';
import { canMerge } from '../../../resources/define/resource';
import { implementFor } from '../../http/route';
import type { Actor } from '../../records/core/actor';
import type { Feature, WorkerJob } from '../feature';
import { mergeRecords, type MergeRequest } from './merge-records';

/** A customer may have many thousands of shipments, so a merge gets a thread. A preview does it all, and rolls back. */
const mergeJob: WorkerJob<MergeRequest & { actor: Actor; isPreview: boolean }, never, MergeReport> = {
  name: 'merge',
  concurrency: 1,
  heapMb: 512,
  timeout: 'import',
  run: ({ records }, { actor, isPreview, ...request }) =>
    records.attempt(
      actor,
      (writer) => mergeRecords(writer, request),
      () => !isPreview,
    ),
};

/** Merging the duplicates of any master data. */
export const merge: Feature = {
  routes: ({ records }, runJob) =>
    records.reader.catalogue.all.filter(canMerge).flatMap((resource) =>
      implementFor(resource, mergeCalls, {
        'GET {resource}/merge_preview': ({ actor, query, language }) =>
          runJob(mergeJob, { ...query, resource: resource.name, actor, language, isPreview: true }),
        'POST {resource}/merge': ({ actor, body, language }) =>
          runJob(mergeJob, { ...body, resource: resource.name, actor, language, isPreview: false }),
      }),
    ),
  workerJobs: [mergeJob],
};
