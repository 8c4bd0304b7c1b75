import { setTimeout } from 'node:timers/promises';
import { onTestFinished, vi } from 'vitest';
import { createProviders } from '../providers/create-providers';

const realFetch = globalThis.fetch;

/** Sends the admin's calls, which have no host, to a test server. The test ends only after they have. Returns the list to which each call is added. */
export function connectTo(server): string[] {
  const [calls, answers] = [[], []];
  onTestFinished(() => Promise.allSettled(answers).then(() => setTimeout(10)));
  vi.stubGlobal('fetch', (address, init) => {
    if (!String(address).startsWith('/')) return realFetch(address, init);
    calls.push(`${init?.method ?? 'GET'} ${address.replace('/api/', '')}`);
    answers.push(realFetch(server.url + address, init));
    return answers.at(-1);
  });
  return calls;
}

/** The admin's providers, signed in as this client's user. It needs no DOM. */
export async function providersFor(server, client = server.admin) {
  const stored = new Map(client ? [['token', client.token]] : []);
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, value),
    removeItem: (key) => stored.delete(key),
  });
  const calls = connectTo(server);
  const providers = createProviders();
  if (client) await providers.authProvider.loadProfile();
  calls.length = 0;
  return { ...providers, calls };
}
