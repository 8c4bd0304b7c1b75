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
  time_zone?: string;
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
