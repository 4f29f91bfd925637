import { admin, listServices, servicePath } from "./api.js";
import { box, button, chip, element, empty, fill, heading, hint, link } from "./dom.js";
import { editJson } from "./editor.js";
import { href, refresh } from "./navigation.js";
import { attempt, toast } from "./notices.js";
import { dropZone } from "./upload.js";
import { counted, listed, spaced } from "./words.js";

const PAGE_SERVICES = 100;

export const blockedJobs = (service) =>
  Object.entries(service.out_of_service).map(
    ([intent, slots]) => `“${spaced(intent)}” cannot be used while ${listed(slots.map(spaced))} is switched off.`,
  );

export const liveChip = (service) => (service.enabled ? chip("Live", "ok") : chip("Not live"));

export async function switchService(name, enabled) {
  try {
    await admin("PATCH", servicePath(name), { json: { enabled } });
  } finally {
    await refresh();
  }
  toast(enabled ? `${name} is live.` : `${name} is no longer live.`);
}

function line(service) {
  const name = service.service_name;
  const onchange = attempt(() => switchService(name, !service.enabled));
  const sizes = [
    [service.live_intents.length, "job"],
    [service.live_answers, "answer"],
    [service.rows, "row"],
  ];
  return element(
    "li",
    { className: "card service" },
    element("input", {
      type: "checkbox",
      role: "switch",
      id: servicePath(name),
      ariaLabel: `${name} is live`,
      checked: service.enabled,
      onchange,
    }),
    box(
      "grows",
      element("h3", {}, link(href("services", name), name)),
      hint(service.description),
      blockedJobs(service).map((text) => element("p", { className: "hint blocked" }, text)),
    ),
    hint(
      sizes
        .filter(([count]) => count)
        .map(([count, noun]) => counted(count, noun))
        .join(" · "),
    ),
    liveChip(service),
  );
}

let wanted = "";

export async function servicesView() {
  const services = await listServices();
  const list = element("ul", { className: "stack close" });
  const show = () => {
    const matching = services
      .filter((service) => service.service_name.toLowerCase().includes(wanted.trim().toLowerCase()))
      .reverse();
    const more = matching.length - PAGE_SERVICES;
    const note =
      (more > 0 && hint(`${counted(more, "more service")}. Search by name to reach them.`)) ||
      (!matching.length && empty("No services."));
    fill(list, matching.slice(0, PAGE_SERVICES).map(line), note && element("li", {}, note));
  };
  const oninput = ({ target }) => {
    wanted = target.value;
    show();
  };
  show();
  const search = element("input", {
    type: "search",
    ariaLabel: "Search services",
    placeholder: "Search",
    value: wanted,
    oninput,
  });
  const zone = dropZone(
    "Drop a spreadsheet here to make an assistant of it",
    "Products, open times, events, or questions and answers, as Excel or CSV. An OpenAPI file or a list of tools works too.",
  );
  return zone.within(
    box(
      "page",
      heading(
        "Services",
        search,
        button(
          "Write JSON",
          attempt(() => editJson()),
        ),
      ),
      zone.node,
      list,
    ),
  );
}
