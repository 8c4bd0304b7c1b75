import { expect, test, vi } from 'vitest';
import transaction from '../../resources/transactions/transaction';
import { createShipment } from '../testing/shipments';
import { ownServer } from '../testing/test-server';
import * as ruleFiles from '.';

test("a rule file for shipments runs beside the feature's own rules, and may add undeclared keys", async () => {
  const own = { resource: transaction, expand: async (_reader, { bl }) => ({ label: `B/L ${bl}` }) };
  const spy = vi.spyOn(ruleFiles, 'loadRules').mockReturnValue([own]);
  const { admin } = await ownServer().finally(() => spy.mockRestore());
  const shipment = await createShipment(admin, { bl: 'BOTH' });
  expect(shipment).toMatchObject({ label: 'B/L BOTH', first_eta: shipment.eta, status_histories: [] });
});
