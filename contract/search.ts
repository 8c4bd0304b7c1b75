/** A record that a search over everything has found. */
export interface SearchHit {
  resource: string;
  id: number;
  display_id: string;
  title: string | null;
  /** Its other searched fields. */
  detail: string;
  parent_id: number | null;
}
