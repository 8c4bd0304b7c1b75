import { mailbox } from '../../server/testing/mailbox';
import { test } from './fixtures';

/** Gives the tests of a file or a `describe` a mailbox, to which their server sends without delay. */
export function withMailbox() {
  const box = mailbox();
  test.use({
    settings: async ({ browserName: _browserName }, use) =>
      use({ ...(await box.start()), MAIL_DELAY_SECONDS: '0' }).then(box.stop),
  });
  return box;
}
