import { SingleBar } from 'cli-progress';
import { dayIn } from '../../../contract/instant';
import { fillWithDemo } from '../demo/fill';
import { openFromEnvironment } from './open';

/** Runs `haluan demo`, which fills an empty database with a sample company. */
export async function demo({ shipments }: { shipments: number }): Promise<void> {
  const haluan = await openFromEnvironment();
  const bar = new SingleBar({ format: '{bar} {value} of {total} shipments', clearOnComplete: true });
  try {
    bar.start(shipments, 0);
    const today = dayIn(new Date(), haluan.config.timeZone);
    const onProgress = (done: number) => bar.update(done);
    const { example } = await fillWithDemo(haluan, { shipments, today, onProgress });
    bar.stop();
    console.log(
      `Made ${shipments.toLocaleString('en')} shipments.${example ? ` One to track is ${example}.` : ''}`,
    );
  } finally {
    bar.stop();
    await haluan.close();
  }
}
