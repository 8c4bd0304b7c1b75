/** A signed-in browser, or with a name, an API token. */
export interface SessionEntry {
  id: number;
  name: string | null;
  address: string | null;
  agent: string | null;
  created_at: string;
  last_used_at: string;
  /** An API token that ended when its owner was deactivated. */
  ended_at: string | null;
  is_current?: boolean;
}

export interface BackupState {
  state: 'ok' | 'failed' | 'old' | 'off';
  /** Of the last one that succeeded. */
  at: string | null;
  error: string | null;
}
