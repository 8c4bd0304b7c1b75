import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

const BROWSER_ENCODINGS = 'gzip, deflate, br, zstd';
const WARM_UP_ROUNDS = 3;
const ROUNDS = 15;
const CALLS_A_ROUND = 60;
/** A job with slow calls makes fewer, so that a round stays short. */
const SLOW_JOB = { name: 'Search of two letters', calls: 8 };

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

  const send = (path, options, body) =>
    new Promise((resolve, reject) =>
      request(address + path, { agent, ...options }, resolve)
        .on('error', reject)
        .end(body),
    );
  const sendToApi = (path, { body, method = body ? 'POST' : 'GET' } = {}) =>
    send(
      `/api/${path}`,
      { method, headers: body ? { ...headers, 'content-type': 'application/json' } : headers },
      body,
    );

  /** The milliseconds until the last byte. Any answer but a success fails the benchmark. */
  async function timeOf(path, sending) {
    const start = performance.now();
    const response = await sending();
    if (response.statusCode > 201) throw new Error(`${path} answered ${response.statusCode}.`);
    await once(response.resume(), 'end');
    return performance.now() - start;
  }
  const time = (path, body) => timeOf(path, () => sendToApi(path, { body: JSON.stringify(body) }));
  const timePage = (path) =>
    timeOf(path, () => send(path, { headers: { 'accept-encoding': BROWSER_ENCODINGS } }));

  async function call(path, init) {
    if (init?.body instanceof FormData) {
      const response = await fetch(`${address}/api/${path}`, { headers, ...init });
      return { status: response.status, ...(await response.json()) };
    }
    const response = await sendToApi(path, init);
    return { status: response.statusCode, ...(await json(response)) };
  }
  return { time, timePage, call, close: () => agent.destroy() };
}

/**
 * Times the same jobs on each server, one call at a time, and returns each server's times by job. Every round has each
 * job on each server, so a busy moment slows them all alike.
 */
export async function timeInRounds(jobsOfServers) {
  const names = Object.keys(jobsOfServers[0]);
  const times = jobsOfServers.map(() => Object.fromEntries(names.map((name) => [name, []])));
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
    for (const name of names) {
      const calls = name === SLOW_JOB.name ? SLOW_JOB.calls : CALLS_A_ROUND;
      for (const [server, jobs] of jobsOfServers.entries()) {
        for (let call = 0; call < calls; call++) {
          const ms = await jobs[name](round * calls + call);
          if (round >= WARM_UP_ROUNDS) times[server][name].push(ms);
        }
      }
    }
  }
  return times;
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
