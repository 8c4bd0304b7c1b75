import { randomUUID } from 'node:crypto';

/** A new database on the PostgreSQL that TEST_DATABASE_URL names. Without one, its `url` is empty, which means SQLite. */
export async function scratchDatabase(server = process.env.TEST_DATABASE_URL, template = 'template1') {
  const name = `haluan_${randomUUID().replaceAll('-', '')}`;
  const url = server ? new URL(name, server).href : '';

  async function runOn(address, statement) {
    if (!address) return;
    const client = new (await import('pg')).default.Client(address);
    await client.connect();
    await client.query(statement).finally(() => client.end());
  }

  await runOn(server, `create database ${name} template ${template}`);
  return {
    url,
    run: (statement) => runOn(url, statement),
    copy: () => scratchDatabase(server, name),
    remove: () => runOn(server, `drop database ${name} with (force)`),
  };
}
