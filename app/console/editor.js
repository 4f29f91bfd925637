import { admin, servicePath } from "./api.js";
import { byId, notify, reporting } from "./dom.js";

const TEMPLATE = {
  service_name: "Bikes",
  description: "Bicycle hire",
  slots: [
    { name: "town", description: "Town to hire a bike in" },
    { name: "shop", description: "Name of the bike shop" },
  ],
  intents: [
    { name: "FindShop", description: "Find a shop that hires out bikes", required_slots: ["town"], result_slots: ["shop", "town"] },
  ],
};
const DEFAULTS = { enabled: true, trusted: false, is_categorical: false };

const dialog = byId("editor");
const text = byId("schema");
const notice = byId("editor-notice");

const isDefault = ([key, value]) =>
  value === null || DEFAULTS[key] === value || (typeof value === "object" && Object.keys(value).length === 0);
const brief = (part) => Object.fromEntries(Object.entries({ name: part.name, ...part }).filter((entry) => !isDefault(entry)));

async function read(name) {
  const { types, rows, out_of_service, revision, ...schema } = (await admin("GET", servicePath(name))).data;
  const shown = { service_name: name, ...schema, slots: schema.slots.map(brief), intents: schema.intents.map(brief) };
  return { schema: shown, revision };
}

async function add(schema) {
  const name = schema?.service_name;
  if (typeof name !== "string" || !name) throw new Error("service_name: give the service a name.");
  const { data } = await admin("GET", "cache");
  if (data.services.some((service) => service.service_name === name)) throw new Error(`There is already a service named ${name}.`);
  return admin("PUT", servicePath(name), { json: schema });
}

function replace(name, schema, revision) {
  return admin("PUT", servicePath(name), { json: schema, headers: { "If-Match": `"${revision}"` } }).catch((error) => {
    if (error.status !== 412) throw error;
    throw new Error(`Not saved: ${name} has changed since you opened it. Copy your changes, cancel and edit it again.`);
  });
}

/** Edits the named service, or a new one. Resolves when the dialog closes, with what to tell the operator. */
export async function editSchema(name) {
  const { schema, revision } = name ? await read(name) : { schema: TEMPLATE };
  const opened = JSON.stringify(schema, null, 2);
  text.value = opened;
  text.setSelectionRange(0, 0);
  byId("editor-title").textContent = name ? `Schema of ${name}` : "New service";
  notify(notice);
  dialog.oncancel = (event) => {
    if (text.value !== opened && !confirm("Discard your changes?")) event.preventDefault();
  };
  dialog.onsubmit = (event) => {
    event.preventDefault();
    reporting(notice, async () => {
      const edited = JSON.parse(text.value);
      const { data } = await (name ? replace(name, edited, revision) : add(edited));
      dialog.close(`${data.service_name} is saved.`);
    });
  };
  dialog.returnValue = "";
  dialog.showModal();
  text.scrollTop = 0;
  await new Promise((resolve) => (dialog.onclose = resolve));
  return dialog.returnValue;
}
