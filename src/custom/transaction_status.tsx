import { EvidenceCell } from '../features/shipments/EvidenceDownloads';

export const cells = { evidences: EvidenceCell };
