import { defineResource, image, IMAGE, manualOrder, text, title } from '../define';

export default defineResource({
  name: 'our_service',
  label: { en: 'Our Service', id: 'Layanan Kami' },
  idPrefix: 'OS',
  menu: { group: 'master-website', icon: 'briefcase', order: 50 },
  showBy: 'POST',
  permissions: { view: 'view partner business' },
  fields: {
    title: title(),
    description: text({ label: { en: 'Description', id: 'Deskripsi' }, multiline: true, search: true }),
    image: image({ label: IMAGE, required: true }),
    order: manualOrder(),
  },
  title: 'title',
  orderBy: 'order',
  reorder: true,
  columns: ['image', 'title', 'description'],
  public: { fields: ['id', 'title', 'description', 'image'] },
  starter: {
    sea: {
      title: 'Sea Freight',
      image: 'sea-freight.svg',
      description:
        'Full containers and shared ones, between Indonesian ports and to the main trade lanes. We compare sailings, book the space and issue the bill of lading.',
    },
    air: {
      title: 'Air Freight',
      image: 'air-freight.svg',
      description:
        'For cargo that cannot wait: spare parts, samples and perishables, on scheduled flights with pick-up and delivery at both ends.',
    },
    land: {
      title: 'Trucking',
      image: 'trucking.svg',
      description:
        'Container haulage and box trucks from your door to the port, and from the port to your customer, timed to the vessel.',
    },
    customs: {
      title: 'Customs Clearance',
      image: 'customs.svg',
      description:
        'We classify the goods, file the PEB or PIB, attend inspections and tell you what duties to expect before the cargo lands.',
    },
    storage: {
      title: 'Warehousing',
      image: 'warehousing.svg',
      description:
        'Short-term storage near the port, with stuffing, stripping, labelling and the consolidation of several suppliers into one shipment.',
    },
    cold: {
      title: 'Cold Chain',
      image: 'cold-chain.svg',
      description:
        'Refrigerated containers and trucks for seafood, fruit and medicines, held at the temperature you set from loading to delivery.',
    },
  },
});
