import type { Tracking } from '../../contract/calls/tracking';
import flight from '../artwork/flight.svg';
import road from '../artwork/road.svg';
import voyage from '../artwork/voyage.svg';
import styles from './Illustration.module.css';

/** Companies name their own methods, in either language. One that is by sea in part, or unknown, gets the ship. */
const DRAWINGS = [
  [/\b(sea|ocean|laut|kapal)/i, voyage],
  [/\b(air|udara|flight|pesawat|courier|kurir)/i, flight],
  [/\b(land|inland|overland|darat|truck|truk|road|ftl|ltl|rail|kereta)/i, road],
] as const;

export function drawingFor(shipment?: Tracking): string {
  return DRAWINGS.find(([words]) => words.test(shipment?.shippment_method_name ?? ''))?.[1] ?? voyage;
}

export function Illustration({ picture, caption }: { picture: string; caption: string }) {
  return (
    <figure className={styles.illustration}>
      <img src={picture} loading="lazy" alt="" width={480} height={260} />
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
