import { admin, servicePath } from "./api.js";
import { byId, counted, element, reporting, table } from "./dom.js";
import { editSchema } from "./editor.js";

const PAGE_SERVICES = 100;
const SAMPLE_ROWS = 5;

const notice = byId("cache-notice");
const expanded = new Set();
let renders = 0;

/** Runs an edit, and then shows the cache as the server has it, whether or not the edit was accepted. */
export function change(edit) {
  return reporting(notice, async () => {
    try {
      return await edit();
    } finally {
      await render();
    }
  });
}

export const showCache = () => change(() => "");

function toggle(path, name, enabled) {
  const onchange = ({ target }) =>
    change(async () => {
      const { data } = await admin("PATCH", path, { json: { enabled: target.checked } }).catch((error) => {
        target.checked = enabled;
        throw error;
      });
      return [`${name} is ${target.checked ? "enabled" : "disabled"}.`, ...outOfService(data)].join(" ");
    });
  return element("input", { type: "checkbox", role: "switch", id: path, ariaLabel: name, checked: enabled, onchange });
}

const outOfService = (service) =>
  Object.entries(service.out_of_service).map(([intent, slots]) => `${intent} is out of service: it needs ${slots.join(", ")}.`);

function parts(service, kind, title, tag) {
  const lines = service[kind].map((part) =>
    element(
      "li",
      {},
      toggle(servicePath(service.service_name, kind, part.name), `${service.service_name} ${part.name}`, part.enabled),
      element(
        "div",
        {},
        element("code", {}, part.name),
        " ",
        element("span", { className: "status" }, tag(part)),
        element("p", { className: "hint" }, part.description),
      ),
    ),
  );
  return element("section", {}, element("h4", {}, title), element("ul", { className: "parts" }, lines));
}

async function contents(name) {
  const path = servicePath(name);
  const [{ data: service }, { data: rows }] = await Promise.all([admin("GET", path), admin("GET", `${path}/rows?limit=${SAMPLE_ROWS}`)]);
  const remove = async () => {
    await admin("DELETE", path, { headers: { "If-Match": `"${service.revision}"` } });
    return `${name} is deleted.`;
  };
  const onDelete = () => confirm(`Delete ${name} and its ${counted(service.rows, "row")}?`) && change(remove);
  return element(
    "div",
    { className: "contents" },
    parts(service, "intents", "Intents", (intent) => (intent.is_transactional ? "transaction" : "search")),
    parts(service, "slots", "Slots", (slot) => (slot.is_categorical ? "category" : service.types[slot.name])),
    rows.items.length > 0 &&
      element("section", {}, element("h4", {}, "First rows"), table(rows.items, `Rows of ${name}`)),
    element(
      "div",
      { className: "actions" },
      element("button", { className: "danger", onclick: onDelete }, "Delete"),
      element("button", { id: `${path}/edit`, onclick: () => change(() => editSchema(name)) }, "Edit schema"),
    ),
  );
}

async function card(service) {
  const name = service.service_name;
  const open = expanded.has(name);
  const onclick = () => {
    if (!expanded.delete(name)) expanded.add(name);
    showCache();
  };
  return element(
    "li",
    { className: "card service" },
    element(
      "header",
      {},
      toggle(servicePath(name), name, service.enabled),
      element(
        "div",
        {},
        element("h3", {}, name),
        element("p", { className: "hint" }, service.description),
        outOfService(service).map((text) => element("p", { className: "hint blocked" }, text)),
      ),
      element("span", { className: "hint" }, `${counted(service.live_intents.length, "live intent")} · ${counted(service.rows, "row")}`),
      element("button", { id: `${servicePath(name)}/details`, ariaLabel: `Details of ${name}`, ariaExpanded: `${open}`, onclick }, "Details"),
    ),
    open && (await contents(name)),
  );
}

async function render() {
  const ticket = ++renders;
  const { data } = await admin("GET", "cache");
  const wanted = byId("filter").value.trim().toLowerCase();
  const matching = data.services.filter((service) => service.service_name.toLowerCase().includes(wanted));
  const cards = await Promise.all(matching.slice(0, PAGE_SERVICES).map(card));
  if (ticket !== renders) return;
  const hidden = matching.length - cards.length;
  if (hidden) cards.push(element("li", { className: "hint" }, `${counted(hidden, "more service")}. Filter by name to reach them.`));
  if (!cards.length) cards.push(element("li", { className: "hint" }, "No services."));
  byId("version").textContent = `cache version ${data.version}`;
  const focused = document.activeElement.id;
  byId("services").replaceChildren(...cards);
  byId(focused)?.focus({ preventScroll: true });
  byId("service-names").replaceChildren(...data.services.map((service) => new Option(service.service_name)));
}

byId("filter").oninput = showCache;
byId("new-service").onclick = () => change(() => editSchema());
