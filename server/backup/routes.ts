import type { FastifyInstance } from 'fastify';
import { ADMINISTRATORS } from '../auth/guard';
import { answer } from '../http/answer';
import type { Storage } from '../storage';
import { backupState } from './daily';

export function backupRoute(api: FastifyInstance, storage: Storage): void {
  api.get('/dashboard/backup', ADMINISTRATORS, async (request) =>
    answer(request, 'ok', await backupState(storage)),
  );
}
