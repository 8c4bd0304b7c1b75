import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';

/** A real SMTP server on loopback, which keeps what it receives. It refuses any address at `gone.example`. */
export function mailbox() {
  let server;
  const box = {
    port: 0,
    mails: [],
    /** Starts, or starts again on the same port. Gives the settings that send to it. */
    async start() {
      server = new SMTPServer({
        authOptional: true,
        disabledCommands: ['STARTTLS'],
        disableReverseLookup: true,
        closeTimeout: 100,
        onRcptTo: ({ address }, _session, done) =>
          done(
            address.endsWith('@gone.example')
              ? Object.assign(new Error('No such user'), { responseCode: 550 })
              : undefined,
          ),
        async onData(stream, { envelope }, done) {
          box.mails.push({
            to: envelope.rcptTo.map(({ address }) => address),
            ...partsOf(await text(stream)),
          });
          done();
        },
      });
      await once(server.listen(box.port, '127.0.0.1'), 'listening');
      box.port = server.server.address().port;
      return { SMTP_URL: `smtp://127.0.0.1:${box.port}`, MAIL_FROM: 'desk@example.com' };
    },
    stop: () => new Promise((resolve) => server.close(resolve)),
  };
  return box;
}

function partsOf(raw) {
  const end = raw.indexOf('\r\n\r\n');
  const [head, encoded] = [raw.slice(0, end), raw.slice(end + 4)];
  const unquoted = () =>
    decodeURIComponent(
      encoded
        .replaceAll('%', '%25')
        .replaceAll('=\r\n', '')
        .replace(/=([\dA-F]{2})/g, '%$1'),
    );
  return {
    headers: head.replace(/\r\n[ \t]+/g, ' ').split('\r\n'),
    body: head.includes('quoted-printable') ? unquoted() : encoded,
  };
}
