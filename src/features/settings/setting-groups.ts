import type { Label } from '../../../contract/label';
import { LIMITS } from '../../../contract/limits';
import type { SettingKey } from '../../../resources/website/setting';

export interface SettingWords {
  label: Label;
  help?: Label;
  /** Its text may have several lines. */
  multiline?: boolean;
  required?: boolean;
  /** The largest number that it takes. */
  max?: number;
}

interface SettingGroup {
  label: Label;
  hint: Label;
  settings: Partial<Record<SettingKey, SettingWords>>;
}

const DAYS = { required: true, max: LIMITS.attentionDays };

const page = (en: string, id: string): SettingWords => ({ label: { en, id }, multiline: true });

/** The groups of the Settings page, with plain words for each setting. One that is in no group comes last, under its key. */
export const SETTING_GROUPS: Record<string, SettingGroup> = {
  brand: {
    label: { en: 'Brand', id: 'Merek' },
    hint: {
      en: 'How the company looks on the website, in the admin and on prints.',
      id: 'Tampilan perusahaan di situs web, admin, dan cetakan.',
    },
    settings: {
      company_name: { label: { en: 'Company name', id: 'Nama perusahaan' }, required: true },
      company_tagline: {
        label: { en: 'Tagline', id: 'Slogan' },
        help: {
          en: 'On the tracking pages and in the footer.',
          id: 'Di halaman pelacakan dan di kaki halaman.',
        },
      },
      brand_color: { label: { en: 'Brand colour', id: 'Warna merek' } },
      company_logo: {
        label: 'Logo',
        help: {
          en: 'Square or wide. It is also the website’s icon.',
          id: 'Persegi atau melebar. Juga menjadi ikon situs web.',
        },
      },
    },
  },
  contacts: {
    label: { en: 'Contacts', id: 'Kontak' },
    hint: {
      en: 'How customers reach you. The website leaves out what is empty.',
      id: 'Cara pelanggan menghubungi Anda. Yang kosong tidak tampil di situs web.',
    },
    settings: {
      company_address: { label: { en: 'Address', id: 'Alamat' }, multiline: true },
      email: {
        label: { en: 'E-mail address', id: 'Alamat email' },
        help: { en: 'It is also told of new contact messages.', id: 'Juga dikabari saat ada pesan masuk.' },
      },
      whatsapp: { label: { en: 'WhatsApp number', id: 'Nomor WhatsApp' } },
      whatsapp_url: {
        label: { en: 'WhatsApp link', id: 'Tautan WhatsApp' },
        help: { en: 'Such as https://wa.me/628110000000', id: 'Misalnya https://wa.me/628110000000' },
      },
      chat_us_url: { label: { en: 'Live chat link', id: 'Tautan obrolan langsung' } },
      map: {
        label: { en: 'Map', id: 'Peta' },
        help: {
          en: 'In Google Maps, choose Share, Embed a map and Copy HTML. Paste that here.',
          id: 'Di Google Maps, pilih Bagikan, Sematkan peta, lalu Salin HTML. Tempel di sini.',
        },
      },
    },
  },
  work: {
    label: { en: 'Daily Work', id: 'Pekerjaan Harian' },
    hint: {
      en: 'The admin’s language, and when a shipment needs attention.',
      id: 'Bahasa admin, dan kapan kiriman perlu perhatian.',
    },
    settings: {
      admin_language: {
        label: { en: 'Language of the admin', id: 'Bahasa admin' },
        help: {
          en: 'For everyone who has not chosen their own.',
          id: 'Bagi semua yang belum memilih bahasanya sendiri.',
        },
      },
      attention_quiet_days: {
        ...DAYS,
        label: { en: 'Days without a status', id: 'Hari tanpa status' },
        help: {
          en: 'After this many, a shipment is quiet.',
          id: 'Setelah sekian hari, kiriman dianggap tanpa kabar.',
        },
      },
      attention_free_days: {
        ...DAYS,
        label: { en: 'Days of warning', id: 'Hari peringatan' },
        help: {
          en: 'Before the last free day, and before a container must be back.',
          id: 'Sebelum hari bebas terakhir, dan sebelum batas pengembalian kontainer.',
        },
      },
    },
  },
  tracking: {
    label: { en: 'Tracking', id: 'Pelacakan' },
    hint: {
      en: 'The language of customers, and what someone sees who has only a number.',
      id: 'Bahasa pelanggan, dan yang terlihat oleh orang yang hanya memiliki nomor.',
    },
    settings: {
      customer_language: {
        label: { en: 'Customers’ language', id: 'Bahasa pelanggan' },
        help: {
          en: 'Of tracking, mail, WhatsApp texts and prints, for customers who have none of their own.',
          id: 'Untuk pelacakan, email, teks WhatsApp, dan cetakan, bagi pelanggan yang belum punya pilihan sendiri.',
        },
      },
      tracking_hides_names: {
        label: { en: 'Hide names, addresses and remarks', id: 'Sembunyikan nama, alamat, dan catatan' },
        help: {
          en: 'A shipment’s private link still shows them.',
          id: 'Tautan pribadi kiriman tetap menampilkannya.',
        },
      },
    },
  },
  home: {
    label: { en: 'Home Page', id: 'Beranda' },
    hint: { en: 'The words that visitors read first.', id: 'Teks yang pertama dibaca pengunjung.' },
    settings: {
      home_headline: { label: { en: 'Headline', id: 'Judul utama' } },
      home_core_value_title: {
        label: { en: 'Heading of the text about you', id: 'Judul teks tentang Anda' },
      },
      home_core_value_company_name: {
        label: { en: 'Name above that text', id: 'Nama di atas teks itu' },
        help: { en: 'If empty, the company name.', id: 'Jika kosong, nama perusahaan.' },
      },
      home_core_value_description: {
        label: { en: 'The text about you', id: 'Teks tentang Anda' },
        multiline: true,
      },
    },
  },
  descriptions: {
    label: { en: 'Page Descriptions', id: 'Deskripsi Halaman' },
    hint: {
      en: 'One sentence for each page, shown in search results and under its heading.',
      id: 'Satu kalimat per halaman, tampil di hasil pencarian dan di bawah judulnya.',
    },
    settings: {
      description_home: page('Home', 'Beranda'),
      description_services: page('Services', 'Layanan'),
      description_process: page('Business process', 'Proses bisnis'),
      description_partners: page('Partners', 'Mitra'),
      description_tracking: page('Tracking', 'Pelacakan'),
      description_contact: page('Contact', 'Kontak'),
    },
  },
};
