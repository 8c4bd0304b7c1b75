import { loosen } from '../../../contract/folding';
import { LIMITS } from '../../../contract/limits';
import { phrase } from '../../../i18n/server/phrase';
import { asText, isBlank, type Values } from '../../../resources/define/fields/field-type';
import type { Draft } from '../../records/save';
import { InvalidRecords } from '../../refusal';
import type { Shipment } from './private-link';

/** A return that is dated in the future has not happened yet. */
export function isStillOut({ returned_on }: { returned_on: string | null }, today: string): boolean {
  return !returned_on || returned_on > today;
}

/**
 * Returns the changes that give return days to many shipments' containers: to the one with the given number, or else
 * to all that are still out. A day that is left empty stays as each container has it.
 */
export function returnDrafts(
  shipments: readonly Shipment[],
  { number, return_by, returned_on }: Values,
  today: string,
): Draft[] {
  const days = Object.entries({ return_by, returned_on }).filter(([, day]) => !isBlank(day));
  if (days.length === 0) throw new InvalidRecords([{ return_by: phrase('noReturnDay') }]);

  const typed = asText(number).trim().slice(0, LIMITS.textLength);
  const isMeant = (container: Shipment['containers'][number]) =>
    typed ? loosen(container.number) === loosen(typed) : isStillOut(container, today);
  if (!shipments.some(({ containers }) => containers.some(isMeant)))
    throw new InvalidRecords([
      { number: phrase(typed ? 'noSuchContainer' : 'noContainersOut', { number: typed }) },
    ]);

  return shipments.map(({ id, containers }) => ({
    id,
    input: {
      containers: containers.map((each) => (isMeant(each) ? { ...each, ...Object.fromEntries(days) } : each)),
    },
  }));
}
