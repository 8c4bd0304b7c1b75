import { PUBLIC_CALLS } from '../../contract/public-calls';
import type { ProcessStep } from '../../contract/site-content';
import { usePublicList } from '../api/use-public-call';
import { Loaded, Skeletons } from '../layout/Section';
import styles from './Process.module.css';

export function Process() {
  const list = usePublicList<ProcessStep>(PUBLIC_CALLS.process);
  return (
    <Loaded
      list={list}
      empty="No Business Process"
      placeholder={<Skeletons count={4} list={styles.steps} item={styles.placeholder} />}
    >
      {(steps) => (
        <ol className={styles.steps}>
          {steps.map(({ id, value }, at) => (
            <li key={id} className={styles.step}>
              <b>{at + 1}</b>
              <p>{value}</p>
            </li>
          ))}
        </ol>
      )}
    </Loaded>
  );
}
