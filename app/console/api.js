import { element } from "./dom.js";
import { ask } from "./notices.js";

export const ADMIN_TOKEN = "admin-token";
export const API_KEY = "api-key";

const FORCE_ADVICE = / To go ahead anyway.*/;

export class Problem extends Error {
  /** A status of 0 means that no whole answer came, so the request may or may not have run. */
  constructor(status, message, report) {
    super(message);
    this.status = status;
    this.report = report;
    this.field = report?.errors?.[0].field;
    this.reason = report?.errors?.[0].cause;
  }
}

export const isSignedIn = () => Boolean(sessionStorage.getItem(ADMIN_TOKEN));

function unanswered() {
  throw new Problem(0, "The server did not answer.");
}

/** Paths are relative, so that the console also works behind a proxy that adds a prefix. */
async function send(
  method,
  path,
  { query = {}, json, body, headers, revision, signal, secret = sessionStorage.getItem(ADMIN_TOKEN) } = {},
) {
  const given = Object.entries(query).flatMap(([name, values]) => [values].flat().map((value) => [name, value]));
  const search = `${new URLSearchParams(given.filter(([, value]) => value))}`;
  const response = await fetch(search ? `${path}?${search}` : path, {
    method,
    signal,
    cache: "no-store",
    body: json === undefined ? body : JSON.stringify(json),
    headers: {
      ...(method !== "GET" && { "Content-Type": "application/json" }),
      ...(secret && { Authorization: `Bearer ${secret}` }),
      ...(revision && { "If-Match": `"${revision}"` }),
      ...headers,
    },
  }).catch(unanswered);
  if (response.ok) return response;
  const report = await response.json().catch(() => null);
  const ownWords = {
    401: "Sign in to go on.",
    412: "Nothing was changed, because the service has been edited since you opened it. Open it again to see how it is now.",
  };
  throw new Problem(
    response.status,
    ownWords[response.status] ?? report?.detail ?? `The server answered ${response.status}.`,
    report,
  );
}

export async function request(method, path, options) {
  const response = await send(method, path, options);
  return { data: response.status === 204 ? null : await response.json().catch(unanswered), headers: response.headers };
}

export const admin = async (method, path, options) => (await request(method, path, options)).data;

export const forceReason = (error) => error.field === "force" && error.reason.replace(FORCE_ADVICE, "");

/** An edit that the server may refuse as likely to lose data. Resolves to null if the owner then leaves it. */
export async function forcing(method, path, options = {}) {
  try {
    return await admin(method, path, options);
  } catch (error) {
    if (!forceReason(error)) throw error;
    if (!(await ask("Go ahead anyway?", forceReason(error), "Go ahead"))) return null;
    return admin(method, path, { ...options, query: { ...options.query, force: true } });
  }
}

/** A plain link would not carry the token. */
export async function download(path, query, name) {
  const response = await send("GET", path, { query: { ...query, format: "csv" } });
  const href = URL.createObjectURL(await response.blob().catch(unanswered));
  element("a", { href, download: `${name}.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const servicePath = (...parts) => ["cache/services", ...parts.map(encodeURIComponent)].join("/");

export const listServices = async () => (await admin("GET", "cache")).services;

export const randomId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
