/** Calls the API over HTTP. Every method gives `{ status, message, data, headers }`. */
export function apiClient(address: () => string, token?: string) {
  const raw = (method, path, { headers = {}, body = undefined } = {}) =>
    fetch(`${address()}/api/${path}`, {
      method,
      body,
      headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
    });

  async function call(method, path, body?, headers = {}) {
    const isJson = body !== undefined && !(body instanceof FormData);
    const response = await raw(method, path, {
      headers: { ...(isJson && { 'content-type': 'application/json' }), ...headers },
      body: isJson ? JSON.stringify(body) : body,
    });
    return { status: response.status, headers: response.headers, ...(await response.json()) };
  }

  const get = (path, query = {}) => {
    const texts = Object.entries(query).map(([name, value]) => [
      name,
      Array.isArray(value) ? JSON.stringify(value) : String(value),
    ]);
    return call('GET', texts.length > 0 ? `${path}?${new URLSearchParams(texts)}` : path);
  };

  async function expecting(status, answering) {
    const answer = await answering;
    if (answer.status !== status) throw new Error(`Expected ${status}, but got ${JSON.stringify(answer)}`);
    return answer.data;
  }

  return {
    token,
    raw,
    call,
    get,
    post: (path, body?) => call('POST', path, body),
    delete: (path) => call('DELETE', path),

    /** These give the answer's data, and throw if the call is refused. */
    read: (path, query?) => expecting(200, get(path, query)),
    create: (api, input) => expecting(201, call('POST', `${api}/store`, input)),
    update: (api, id, input) => expecting(200, call('POST', `${api}/update/${id}`, input)),
    upload: (api, name, bytes) =>
      expecting(200, call('POST', `${api}/upload/`, formOf({ file: new File([bytes], name) }))),
    named: async (api, name) => (await expecting(200, get(api))).find((row) => row.name === name),
  };
}

export function formOf(values) {
  const form = new FormData();
  for (const [name, value] of Object.entries(values))
    form.set(name, value instanceof File ? value : String(value));
  return form;
}

export async function signIn(address, username, password) {
  const { data, message } = await apiClient(address).post('auth/login', { username, password });
  if (!data) throw new Error(`${username} could not sign in: ${message}`);
  return apiClient(address, data.token);
}
