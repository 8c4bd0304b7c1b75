import { LIMITS } from '../../../contract/limits';
import { day, file, rows, text, toggle } from '../../define';

/** A shipment's papers. A row without a file is a document that is still awaited. */
export const DOCUMENTS = rows({
  label: { en: 'Documents', id: 'Dokumen' },
  section: { en: 'Paperwork', id: 'Kelengkapan Dokumen' },
  help: {
    en: 'One without a file is awaited, and needs attention from the day by which it is needed.',
    id: 'Dokumen tanpa berkas masih ditunggu, dan perlu perhatian sejak tanggal ia dibutuhkan.',
  },
  extra: true,
  fields: {
    kind: text({
      label: { en: 'Kind of Document', id: 'Jenis Dokumen' },
      required: true,
      suggestions: [
        'B/L',
        'Commercial Invoice',
        'Packing List',
        { en: 'Certificate of Origin', id: 'Surat Keterangan Asal' },
        { en: 'Insurance Certificate', id: 'Sertifikat Asuransi' },
        'PIB',
        'PEB',
        'SPPB',
        'Delivery Order',
        'Surat Jalan',
      ],
    }),
    needed_by: day({ label: { en: 'Needed By', id: 'Dibutuhkan Pada' }, keptIfOmitted: true }),
    file: file({ label: { en: 'File', id: 'Berkas' }, nameIn: 'name', keptIfOmitted: true }),
    name: text({ label: { en: 'Name', id: 'Nama' }, form: false, keptIfOmitted: true }),
    shared: toggle({
      label: { en: 'Shared on the private link', id: 'Dibagikan di tautan pribadi' },
      keptIfOmitted: true,
    }),
  },
  max: LIMITS.documents,
  indexes: [['file', 'needed_by']],
});
