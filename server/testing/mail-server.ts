import { expect, onTestFinished } from 'vitest';
import { mailbox } from './mailbox';
import { createShipment } from './shipments';
import { ownServer } from './test-server';

export const PATIENCE = { timeout: 15_000 };

/** A server with a mailbox. Mail waits its usual two minutes, until the test lets them pass. */
export async function withMail({ box = mailbox(), settings = (_env) => ({}) } = {}) {
  const started = await box.start();
  const env = { ...started, ...settings(started) };
  onTestFinished(box.stop);
  const server = await ownServer({ env });
  const outbox = () => server.haluan.database.db.selectFrom('outbox').selectAll().orderBy('id').execute();
  const hurry = () =>
    server.haluan.database.write((db) =>
      db
        .updateTable('outbox')
        .set({ due_at: new Date().toISOString() })
        .where('state', '=', 'waiting')
        .execute(),
    );

  async function deliver() {
    await hurry();
    await expect
      .poll(
        async () => (await outbox()).filter(({ state }) => ['waiting', 'sending'].includes(state)),
        PATIENCE,
      )
      .toEqual([]);
    return box.mails.splice(0);
  }
  const ship = (input = {}) =>
    createShipment(server.admin, { bl: 'MAILED', publish: 1, notify_emails: ['own@example.com'], ...input });
  return { server, admin: server.admin, box, outbox, hurry, deliver, ship };
}
