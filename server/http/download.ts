import { create as contentDisposition } from 'content-disposition';
import type { FastifyReply } from 'fastify';
import { safeFileName } from '../files/file-names';

/** Makes a browser save the reply as a file with this name, and never show it. */
export function asDownload(
  reply: FastifyReply,
  name: string,
  type = 'application/octet-stream',
): FastifyReply {
  return reply.header('content-disposition', contentDisposition(safeFileName(name))).type(type);
}
