import type { FastifyInstance } from 'fastify';
import { ADMINISTRATORS } from '../../http/access';
import { answer } from '../../http/envelope';
import type { Services } from '../feature';
import { backupState } from './daily';

export function backupRoute(api: FastifyInstance, storage: Services): void {
  api.get('/dashboard/backup', ADMINISTRATORS, async (request) =>
    answer(request, 'ok', await backupState(storage)),
  );
}
