import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';

/**
 * A real SMTP server on loopback, which keeps what it receives. It refuses any address at `gone.example`.
 * `options` go to the server, such as a certificate. A test sets `refusal` or `beforeAnswer` to make it misbehave.
 */
export function mailbox(options = {}) {
  let server;
  const box = {
    port: 0,
    mails: [],
    /** What it answers to every recipient, such as `550 5.4.5 Daily limit`. */
    refusal: undefined,
    beforeAnswer: async () => undefined,
    /** Starts, or starts again on the same port. Gives the settings that send to it. */
    async start() {
      server = new SMTPServer({
        authOptional: true,
        disabledCommands: ['STARTTLS'],
        disableReverseLookup: true,
        closeTimeout: 100,
        onRcptTo({ address }, _session, done) {
          const refusal = address.endsWith('@gone.example') ? '550 No such user' : box.refusal;
          done(
            refusal &&
              Object.assign(new Error(refusal.slice(4)), { responseCode: Number(refusal.slice(0, 3)) }),
          );
        },
        async onData(stream, { envelope }, done) {
          box.mails.push({
            to: envelope.rcptTo.map(({ address }) => address),
            ...(await partsOf(await text(stream))),
          });
          await box.beforeAnswer();
          done();
        },
        ...options,
      });
      // A client that refuses the certificate hangs up, which is no fault of the server's.
      server.on('error', () => undefined);
      await once(server.listen(box.port, '127.0.0.1'), 'listening');
      box.port = server.server.address().port;
      return { SMTP_URL: `smtp://127.0.0.1:${box.port}`, MAIL_FROM: 'desk@example.com' };
    },
    stop: () => new Promise((resolve) => server.close(resolve)),
  };
  return box;
}

async function partsOf(raw) {
  const { subject, text: body, html, attachments } = await PostalMime.parse(raw);
  const head = raw.slice(0, raw.indexOf('\r\n\r\n'));
  return { headers: head.replace(/\r\n[ \t]+/g, ' ').split('\r\n'), subject, body, html, attachments };
}
