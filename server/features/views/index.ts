import { viewCalls } from '../../../contract/calls/views';
import { hasViews } from '../../../resources/define/resource';
import { implementFor } from '../../http/route';
import { countRecords } from '../../records/list';
import { viewableSelection } from '../crud/list-query';
import type { Feature } from '../feature';
import { followMerges } from './follow-merges';
import { removeView, saveView, viewsOf } from './saved-views';
import { VIEW_TABLES } from './tables';

/** What stands above a list: the counts of its tabs, and the views that staff save and share. */
export const views: Feature = {
  tables: VIEW_TABLES,
  routes: ({ records }) =>
    records.reader.catalogue.all.filter(hasViews).flatMap((resource) =>
      implementFor(resource, viewCalls, {
        'GET {resource}/count': (input) =>
          countRecords(records.reader, resource, viewableSelection(resource, input)),
        'GET {resource}/views': async ({ actor }) => {
          const saved = await viewsOf(records.reader.db, resource, actor);
          return Promise.all(saved.map((view) => followMerges(records.reader, resource, view)));
        },
        'POST {resource}/views': ({ actor, body }) =>
          records.write(actor, ({ db }) => saveView(db, resource, actor, body)),
        'DELETE {resource}/views/:id': ({ actor, params }) =>
          records.write(actor, ({ db }) => removeView(db, resource, actor, params.id)),
      }),
    ),
};
