import type { Shipment } from './private-link';

/** Returns the documents that have their file. */
export function receivedDocuments({ documents }: Shipment) {
  return documents.flatMap(({ file, name, ...rest }) => (file ? { ...rest, file, name: name ?? file } : []));
}

/** Returns the documents that staff have shared on the private link. */
export function sharedDocuments(shipment: Shipment): { kind: string; file: string; name: string }[] {
  return receivedDocuments(shipment)
    .filter(({ shared }) => shared)
    .map(({ kind, file, name }) => ({ kind, file, name }));
}
