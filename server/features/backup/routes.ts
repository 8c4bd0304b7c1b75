import type { FastifyInstance } from 'fastify';
import { ADMINISTRATORS } from '../../http/access';
import { answer } from '../../http/envelope';
import type { Storage } from '../../app/storage';
import { backupState } from './daily';

export function backupRoute(api: FastifyInstance, storage: Storage): void {
  api.get('/dashboard/backup', ADMINISTRATORS, async (request) =>
    answer(request, 'ok', await backupState(storage)),
  );
}
