export interface StatusHistoryEntry {
  id: number;
  status: string;
  color: string | null;
  remark: string | null;
  date: string;
  port_name: string | null;
  shippment_detail_name: string | null;
  consignee_address: string | null;
  total_evidence: number;
  /** Its port's zone, in which it is shown. */
  time_zone?: string | null;
  /** The evidence that staff have shared. Only a private link brings it. */
  files?: { file: string; name: string }[];
}

/** A shipment as visitors see it. Its history reads newest first, so the first entry is the current status. */
export interface Tracking {
  invoices: { invoice: string }[];
  bl: string | null;
  shipper_name: string | null;
  consignee_name: string | null;
  consignee_address: string | null;
  shippment_method_name: string | null;
  etd: string;
  eta: string;
  cargo_type_name: string | null;
  remark: string | null;
  status_histories: StatusHistoryEntry[];

  /** The rest are this server's additions. */
  time_zone?: string;
  origin_port_name?: string | null;
  destination_port_name?: string | null;
  carrier?: string | null;
  vessel?: string | null;
  voyage?: string | null;
  containers?: { number: string; size_type: string | null }[];
  first_eta?: string | null;
  /** Newest first. */
  eta_history?: { at: string; from: string; to: string; reason: string | null }[];
  arrived_on?: string | null;
  /** How far along its route it is, from 0 to 1. */
  progress?: number | null;
  /** What this look-up leaves out: names, addresses and remarks; for a container, its numbers too. */
  withheld?: 'names' | 'container';
}

/** The same for staff, published or not. */
export interface ShipmentDetail extends Tracking {
  share_url?: string | null;
  contacts?: { name: string; phone: string }[];
}

export interface TrackingMatch {
  bl: string | null;
  etd: string;
  eta: string;
  status: string | null;
}

export interface TrackingResult extends Tracking {
  /** Every published shipment with the number that was asked for, newest first. */
  matches?: TrackingMatch[];
}
