import type { Label } from '../contract/label';

/** The admin's texts for reaching customers, which load with their dialogs. */
export const CUSTOMER_TEXTS = {
  pageHint: {
    en: 'Whoever has this link sees all published shipments of %{name}, with its PO numbers and the shared documents. It needs no password.',
    id: 'Siapa pun yang memiliki tautan ini melihat semua kiriman %{name} yang terbit, beserta nomor PO dan dokumen yang dibagikan. Tidak perlu kata sandi.',
  },
  revokePageHint: {
    en: 'The link stops working, and so does every link to a shipment that the page gave. There is a new one, which the next weekly report has.',
    id: 'Tautan ini tidak berlaku lagi, begitu pula semua tautan kiriman dari halaman itu. Tautan baru dibuat, dan disertakan dalam laporan mingguan berikutnya.',
  },
  openPage: { en: 'Open', id: 'Buka' },
  tellByWhatsApp: { en: 'Tell customers by WhatsApp', id: 'Kabari pelanggan lewat WhatsApp' },
  whatsAppHint: {
    en: 'Each button opens WhatsApp with the message written. Opened: %{done} of %{count}.',
    id: 'Setiap tombol membuka WhatsApp dengan pesan yang sudah ditulis. Sudah dibuka: %{done} dari %{count}.',
  },
  nonePublished: {
    en: 'None of these shipments is published, so there is nothing to tell.',
    id: 'Tidak ada yang terbit di antara kiriman ini, sehingga tidak ada yang dikabarkan.',
  },
  noPhone: {
    en: 'No phone number: choose the chat in WhatsApp',
    id: 'Tanpa nomor telepon: pilih obrolannya di WhatsApp',
  },
  opened: { en: 'Opened', id: 'Sudah dibuka' },
  whatsAppTo: { en: 'WhatsApp to %{name}', id: 'WhatsApp ke %{name}' },
} satisfies Record<string, Label>;

/** How a reply to a contact message begins, in the company's default language for customers. */
export const REPLY_OPENING = {
  en: (name: string, company: string, about: string) =>
    `Hello ${name}, this is ${company}. Thank you for your enquiry${about}.`,
  id: (name: string, company: string, about: string) =>
    `Halo ${name}, kami dari ${company}. Terima kasih atas pertanyaan Anda${about}.`,
};
