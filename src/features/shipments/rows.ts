import type { RowOf, ValuesOf } from '../../../resources/define/row';
import type { INSTRUCTIONS } from '../../../resources/transactions/parts/additions';
import type transaction from '../../../resources/transactions/transaction';
import type transactionStatus from '../../../resources/transactions/transaction-status';

export type Shipment = RowOf<typeof transaction>;
export type Status = RowOf<typeof transactionStatus>;
export type ShipmentForm = Partial<Shipment & ValuesOf<typeof INSTRUCTIONS>>;
