/** The answers of the three dashboard calls. The optional keys are this server's additions. */

export type CardKey = 'totalShipments' | 'inProgress' | 'closed' | 'unpublished';

export interface DashboardCard {
  title: string;
  total: number;
  key?: CardKey;
}

export interface StatusTotal {
  status: string;
  color: string | null;
  total: number;
  /** Null for the shipments that have no status yet. */
  status_id?: number | null;
}

export interface MonthTotal {
  month: string;
  total: number;
}
