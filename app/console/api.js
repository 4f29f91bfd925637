export const ADMIN_TOKEN = { id: "admin-token", name: "admin token" };
export const API_KEY = { id: "api-key", name: "API key" };

export class Problem extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** Paths are relative, so that the console also works behind a proxy that adds a prefix. */
export async function request(key, method, path, { json, body, headers = {} } = {}) {
  const secret = sessionStorage.getItem(key.id);
  const response = await fetch(path, {
    method,
    cache: "no-store",
    body: json === undefined ? body : JSON.stringify(json),
    headers: {
      ...(method !== "GET" && { "Content-Type": "application/json" }),
      ...(secret && { Authorization: `Bearer ${secret}` }),
      ...headers,
    },
  }).catch(() => {
    throw new Problem(0, "The server did not answer.");
  });
  const data = await response.json().catch(() => null);
  if (response.status === 401) {
    throw new Problem(401, secret ? `The ${key.name} is wrong. Change it under Keys.` : `Enter the ${key.name} under Keys.`);
  }
  if (!response.ok) throw new Problem(response.status, data?.detail ?? `The server answered ${response.status}.`);
  return { data, headers: response.headers };
}

export const admin = (method, path, options) => request(ADMIN_TOKEN, method, path, options);

export const servicePath = (...parts) => ["cache/services", ...parts.map(encodeURIComponent)].join("/");
