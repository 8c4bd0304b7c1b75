import type { FastifyInstance } from 'fastify';
import type { MailEntry, MailState } from '../../../contract/calls/mail';
import type { Resource } from '../../../resources/define/resource';
import { allow } from '../../http/access';
import { answer } from '../../http/envelope';
import { idInPath } from '../../http/parameters';
import type { Reader } from '../../records/core/reader';
import { mailTables } from './tables';

const SHOWN = 100;

/** The mail about one record, for a resource whose saves can send any. */
export function mailRoute(api: FastifyInstance, { db }: Reader, resource: Resource): void {
  if (!Object.values(resource.instructions ?? {}).some(({ mails }) => mails)) return;
  const { view, update } = resource.permissions;

  api.get(`/${resource.api}/mail/:id`, allow([...view, ...update]), async (request) => {
    const mails: MailEntry[] = await mailTables(db)
      .selectFrom('outbox')
      .select(['id', 'address', 'state', 'subject', 'body', 'due_at as at', 'error'])
      .where('resource', '=', resource.table)
      .where('record_id', '=', idInPath(request))
      .orderBy('id', 'desc')
      .limit(SHOWN)
      .$narrowType<{ state: MailState }>()
      .execute();
    return answer(request, 'ok', mails);
  });
}
