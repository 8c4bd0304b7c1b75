import { z } from 'zod';
import type { Calls } from './call';

/** For monitoring. */
export const healthCalls = {
  'GET health': { summary: 'Whether the server answers', access: 'public', answer: z.null() },
} as const satisfies Calls;

/** For a load balancer. */
export const readinessCalls = {
  'GET ready': {
    summary: 'Whether the database answers and takes writes',
    access: 'public',
    answer: z.null(),
  },
} as const satisfies Calls;

export const openApiCalls = {
  'GET openapi.json': { summary: 'This document', access: 'public', sends: ['application/json'] },
  'GET docs': { summary: 'This document as a page', access: 'public', sends: ['text/html'] },
} as const satisfies Calls;
