import { forcing, listServices, servicePath } from "./api.js";
import { element } from "./dom.js";
import { go, href } from "./navigation.js";
import { formDialog } from "./notices.js";
import { schemaOf } from "./schema.js";

const TEMPLATE = {
  service_name: "Bikes",
  description: "Bicycle hire",
  slots: [
    { name: "town", description: "Town to hire a bike in" },
    { name: "shop", description: "Name of the bike shop" },
  ],
  intents: [
    {
      name: "FindShop",
      description: "Find a shop that hires out bikes",
      required_slots: ["town"],
      result_slots: ["shop", "town"],
    },
  ],
};
const DEFAULTS = { enabled: true, trusted: false, is_categorical: false, multiple: false };

const isDefault = ([key, value]) =>
  value === null || DEFAULTS[key] === value || (typeof value === "object" && Object.keys(value).length === 0);
const trimmed = (part) =>
  Object.fromEntries(Object.entries({ name: part.name, ...part }).filter((entry) => !isDefault(entry)));

function brief(service) {
  const { slots, intents, answers } = service;
  return trimmed({
    service_name: "",
    ...schemaOf(service),
    slots: slots.map(trimmed),
    intents: intents.map(trimmed),
    answers: answers.map(trimmed),
  });
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`This is not valid JSON. ${error.message}`);
  }
}

export async function checkNameIsFree(name) {
  if (typeof name !== "string" || !name) throw new Error("Give the service a name.");
  if ((await listServices()).some((service) => service.service_name === name))
    throw new Error(`There is already a service named ${name}.`);
}

/** Edits a service as `GET` gave it, or a new one. */
export function editJson(service) {
  const value = JSON.stringify(service ? brief(service) : TEMPLATE, null, 2);
  const text = element("textarea", {
    className: "json",
    ariaLabel: "Schema as JSON",
    spellcheck: false,
    autocapitalize: "off",
    wrap: "off",
    value,
  });
  const save = async () => {
    const json = parsed(text.value);
    const name = service?.service_name ?? json?.service_name;
    if (!service) await checkNameIsFree(name);
    if (!(await forcing("PUT", servicePath(name), { json, revision: service?.revision }))) return false;
    await go(href("services", name), `${name} is saved.`);
  };
  formDialog(service ? `${service.service_name} as JSON` : "New service", "Save", save, text, "wide");
  text.setSelectionRange(0, 0);
  text.scrollTop = 0;
}
