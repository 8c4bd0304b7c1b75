import { z } from 'zod';
import type { Calls } from './call';

const setupSteps = z.object({
  brand: z.boolean().describe('The company has a name and a logo of its own'),
  contacts: z.boolean().describe('The website has an e-mail address or a WhatsApp number'),
  colleagues: z.boolean().describe('There is more than one user'),
  shipments: z.boolean().describe('There is a shipment'),
  mail: z.boolean().describe('A mail server is set'),
  backups: z.boolean().describe('The daily backup works, and is kept outside the data folder'),
});

export type SetupSteps = z.infer<typeof setupSteps>;

export const setupCalls = {
  'GET dashboard/setup': {
    summary: 'Which of its first steps a new company has taken',
    access: 'administrators',
    answer: setupSteps,
  },
} as const satisfies Calls;
