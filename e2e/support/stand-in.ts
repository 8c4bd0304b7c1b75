import { LISTS, PAGES } from './specified-screens';

/**
 * Another company's API: only the basic calls, with their verbs, parameters and payload names, and none of
 * Haluan's additions. It knows nothing of the schemas. Whatever else it is asked is noted as a violation.
 */

const words = (text) => text.split(' ').filter(Boolean);
const TABLE = words('current_page pagesize sort_column sort_direction search');
const LOOK_UP = words('select2 limit order_column sort_column field search');
const SHOWN_BY_POST = words('our_service core_value partner_business business_process');
const MULTIPART = words('banner our_service partner_business company');

const PAYLOADS = {
  banner: 'title image',
  setting: 'key value description',
  core_value: 'title icon',
  partner_business: 'title url image',
  our_service: 'title description image',
  business_process: 'value order',
  message: 'name email message response',
  menu: 'parent_id name order url icon permission_id description',
  permission: 'name group',
  role: 'name description',
  user: 'nik name email username password role_id company_id department_id division_id level_id position_id plant_id status',
  department: 'name alias',
  position: 'name',
  part: 'name',
  level: 'name description',
  plant: 'name',
  division: 'name department_id',
  company: 'name alias image',
  company_division: 'company_id department division level position plant',
  shipper: 'name',
  shippment_method: 'name',
  cargo_type: 'name',
  port: 'name',
  shippment_status: 'name order color is_delivery status',
  shippment_detail: 'name shippment_status_id',
  consignee: 'name status',
  consignee_address: 'consignee_id address status',
  transaction: 'etd eta invoices bl shipper shippment_method consignee consignee_address cargo_type remark',
  transaction_status:
    'transaction_id shippment_status_id shippment_detail_id consignee_address_id port_id date remark evidences',
};

const REFERRED = words(
  'role company department division level position plant shipper consignee consignee_address shippment_method cargo_type shippment_status shippment_detail port',
);
const PIXEL = 'data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==';
const HISTORY = [
  {
    id: 1,
    status: 'Sailing',
    color: '#123456',
    date: '2026-01-05 08:00:00',
    port_name: 'Priok',
    total_evidence: 1,
  },
];

/** One row serves as the record of every entity. */
const ROW = {
  ...Object.fromEntries(
    words('name title alias key value description group address bl remark message username').map((name) => [
      name,
      'First',
    ]),
  ),
  ...Object.fromEntries(
    REFERRED.flatMap((name) => [
      [`${name}_id`, 1],
      [`${name}_name`, 'First'],
    ]),
  ),
  ...{
    id: 1,
    order: 1,
    status: 1,
    is_delivery: 1,
    is_publish: 0,
    total_address: 1,
    response: 'New',
    icon: 'mdi-star',
    color: '#123456',
  },
  ...{
    image: PIXEL,
    logo: PIXEL,
    etd: '2026-01-05',
    eta: '2026-01-19',
    date: '2026-01-05 08:00:00',
    transaction_id: 1,
  },
  ...{
    invoices: [{ invoice: 'INV-1' }],
    evidences: [{ file: 'a.pdf', name: 'a.pdf', remark: null }],
    status_histories: HISTORY,
  },
};
// Its records name a consignee and an address by id alone.
delete ROW.consignee_name;
delete ROW.consignee_address_name;
const ROWS = [ROW, { ...ROW, id: 2, name: 'Second', address: 'Second' }];

const subjects = [...LISTS, ...PAGES].map(({ permission }) => permission.replace(/^\S+ /, ''));
const PERMISSIONS = [
  ...new Set([...subjects, 'our service', 'consignee address', 'company address']),
].flatMap((subject) =>
  words('view create update delete').map((action) => ({ name: `${action} ${subject}` })),
);

function calls() {
  // The second row is too thin to edit, so that the admin has to call `show` for it.
  const table = { query: TABLE, data: { result: [ROW, { id: 2 }], total_data: 2 } };
  const list = { query: LOOK_UP, data: ROWS };
  const zip = { data: { filename: 'evidence', file: Buffer.from('zip bytes').toString('base64') } };
  const standard = Object.entries(PAYLOADS).flatMap(([entity, payload]) => {
    const write = { payload: words(payload), isMultipart: MULTIPART.includes(entity) };
    return [
      [`GET ${entity}`, list],
      [`GET ${entity}/datatables`, table],
      [
        `${SHOWN_BY_POST.includes(entity) ? 'POST' : 'GET'} ${entity}/show/:id`,
        { data: { data: { ...ROW, permissions: [ROW] } } },
      ],
      [`POST ${entity}/update/:id`, write],
      ...(entity === 'setting'
        ? []
        : [
            [
              `POST ${entity}/store`,
              { ...write, status: 201, data: entity === 'transaction' ? { id: 2 } : null },
            ],
            [`DELETE ${entity}/delete/:id`, {}],
          ]),
    ];
  });
  const menus = [{ name: 'Shipments', url: '/admin/transactions', icon: 'mdi-ferry', childrens: [] }];

  return new Map([
    ...standard,
    ['GET permission', { query: LOOK_UP, data: { result: ROWS, total_data: 2 } }],
    [
      'POST auth/login',
      { payload: words('username password'), data: { token: 'theirs', permissions: PERMISSIONS } },
    ],
    ['GET auth/profile', { data: { user: { name: 'Their User' }, permissions: PERMISSIONS, menus } }],
    ['GET public/setting', { data: [] }],
    ['GET dashboard', { query: ['year'], data: [{ title: 'Their Total', total: 7 }] }],
    ['GET dashboard/chart', { query: ['year'], data: [{ month: 'January', total: 7 }] }],
    [
      'GET dashboard/list_by_status',
      { query: ['year'], data: [{ status: 'Sailing', color: '#123456', total: 7 }] },
    ],
    ['POST role/update_role_permission/:id', { payload: ['permission_ids'] }],
    [
      'GET shippment_detail/shippment_datatables/:id',
      { data: { result: ROWS, total_data: 2 }, query: [...TABLE, ...LOOK_UP] },
    ],
    ...words(
      'consignee_address/list_by_consignee division/department company_division/index user/options',
    ).map((path) => [`GET ${path}/:id`, list]),
    ...words(
      'consignee_address/datatable_by_consignee division/department_datatables company_division/datatables transaction_status/datatables',
    ).map((path) => [`GET ${path}/:id`, table]),
    ['GET delivery/datatables', table],
    ['GET delivery/show/:id', { data: ROW }],
    ['GET delivery_address', list],
    [
      'GET transaction/datatables',
      {
        ...table,
        query: [
          ...TABLE,
          ...words('start_date end_date invoice bl shipper shippment_method publish status cargo_type'),
        ],
      },
    ],
    ['GET transaction/detail', { query: ['id'], data: { data: { ...ROW, id: undefined } } }],
    ['POST transaction/publish/:id', { payload: ['publish'] }],
    ['GET transaction/download_all_evidence/:id', zip],
    ['GET transaction_status/download_evidences/:id', zip],
    [
      'POST transaction_status/upload/',
      { payload: ['file'], isMultipart: true, data: { file_name: 'b.pdf', client_name: 'b.pdf' } },
    ],
  ]);
}

/** Answers the page's calls from now on. Gives the calls that were made, and those that broke the contract. */
export async function answerAsStandIn(context) {
  const [known, made, violations] = [calls(), [], []];

  await context.route('**/api/**', (route, request) => {
    const url = new URL(request.url());
    const name = `${request.method()} ${url.pathname.replace('/api/', '').replace(/\/\d+$/, '/:id')}`;
    const {
      query = [],
      payload = [],
      isMultipart = false,
      status = 200,
      data = null,
    } = known.get(name) ?? {};
    const sentAsForm = (request.headers()['content-type'] ?? '').startsWith('multipart/');
    const body = request.postData() ?? '{}';
    const sent = sentAsForm
      ? [...body.matchAll(/form-data; name="(\w+)"/g)].map(([, field]) => field)
      : Object.keys(JSON.parse(body));

    const problems = [
      ...(known.has(name) ? [] : ['no such call']),
      ...[...url.searchParams.keys()]
        .filter((key) => !query.includes(key))
        .map((key) => `the parameter ${key}`),
      ...sent.filter((key) => !payload.includes(key)).map((key) => `the field ${key}`),
      ...payload
        .filter((key) => !sent.includes(key) && !['image', 'password', 'file'].includes(key))
        .map((key) => `no field ${key}`),
      ...(sentAsForm === isMultipart ? [] : ['the wrong kind of body']),
      ...(/login|public/.test(name) || request.headers().authorization === 'Bearer theirs'
        ? []
        : ['no token']),
    ];
    made.push(name);
    violations.push(...problems.map((problem) => `${name}: ${problem}`));
    return route.fulfill({
      status: problems.length > 0 ? 400 : status,
      json: { message: problems.join(), data },
    });
  });
  return { made, violations };
}
