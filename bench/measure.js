import { readFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
export const median = (values) => percentile(values, 0.5);
export const rounded = (value) => Number(value.toPrecision(3));

/** A signed-in caller on kept-alive connections. It uses node:http, since fetch costs more than a quick answer does. */
export async function clientOf({ address, password }) {
  const agent = new Agent({ keepAlive: true });
  const login = await fetch(`${address}/api/auth/login`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ username: 'admin', password }),
  });
  const headers = { authorization: `Bearer ${(await login.json()).data.token}` };

  /** The milliseconds until the last byte. Any answer but a 200 fails the benchmark. */
  const time = (path) =>
    new Promise((resolve, reject) => {
      const start = performance.now();
      request(`${address}/api/${path}`, { agent, headers }, (response) => {
        if (response.statusCode !== 200) reject(new Error(`${path} answered ${response.statusCode}.`));
        response
          .resume()
          .on('end', () => resolve(performance.now() - start))
          .on('error', reject);
      })
        .on('error', reject)
        .end();
    });
  const call = (path, init) =>
    fetch(`${address}/api/${path}`, {
      headers: { ...headers, ...(typeof init?.body === 'string' && { 'content-type': 'application/json' }) },
      ...init,
    }).then(async (response) => ({ status: response.status, ...(await response.json()) }));
  return { time, call, close: () => agent.destroy() };
}

/** The most memory that a process has held, in MB. Only Linux tells. */
export function peakMemory(pid) {
  if (process.platform !== 'linux') return NaN;
  return Math.round(Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024);
}

/** Runs `work` while a visitor tracks a shipment about a hundred times a second. */
export async function whileTracking(client, number, work) {
  const [times, start] = [[], performance.now()];
  let isDone = false;
  const working = work().finally(() => (isDone = true));
  while (!isDone) {
    times.push(await client.time(`public/tracking?id=${number}`));
    await sleep(10);
  }
  return {
    result: await working,
    seconds: (performance.now() - start) / 1000,
    // The rank is rounded up, since one long freeze leaves few calls, and is then the only slow one among them.
    trackingP99: times.toSorted((a, b) => a - b)[Math.ceil(times.length * 0.99) - 1],
    trackingWorst: Math.max(...times),
  };
}

/** Prints a target that is missed, and fails the command. */
export function expectThat(holds, target) {
  if (holds) return;
  console.error(`Missed: ${target}.`);
  process.exitCode = 1;
}
