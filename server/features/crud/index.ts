import { searchCalls } from '../../../contract/calls/crud';
import { implement } from '../../http/route';
import type { Feature } from '../feature';
import { listRoutes } from './list-routes';
import { publicFormRoutes } from './public-form-routes';
import { recordRoutes } from './record-routes';
import { searchAllResources } from './search';

/** The calls that every resource gets from its schema, and the search across all of them. */
export const crud: Feature = {
  routes(services) {
    const { reader } = services.records;
    return [
      ...implement(searchCalls, {
        'GET search': ({ actor, query, language }) => searchAllResources(reader, actor, query.q, language),
      }),
      ...reader.catalogue.all.flatMap((resource) => [
        ...listRoutes(reader, resource),
        ...recordRoutes(services, resource),
        ...publicFormRoutes(services, resource),
      ]),
    ];
  },
};
