import { admin, download, servicePath } from "./api.js";
import { Trial } from "./conversation.js";
import { box, button, element, field, heading, hint, link, rowTable, tabs } from "./dom.js";
import { editJson } from "./editor.js";
import { serviceForm } from "./form.js";
import { go, href, mayLeave } from "./navigation.js";
import { ask, attempt } from "./notices.js";
import { pager } from "./paging.js";
import { summary } from "./schema.js";
import { blockedJobs, liveChip, switchService } from "./services.js";
import { starter, talk } from "./talk.js";
import { dropZone } from "./upload.js";
import { versionList } from "./versions.js";
import { capitalised, counted, slotWords } from "./words.js";

const TYPING_MS = 250;

function overview(service) {
  const name = service.service_name;
  const remove = async () => {
    const loss = `People can no longer use it, and its ${counted(service.rows, "row")} cannot be brought back. Its bookings and transactions stay.`;
    if (!(await ask(`Delete ${name}?`, loss, "Delete"))) return;
    await admin("DELETE", servicePath(name), { revision: service.revision });
    await go("#services", `${name} is deleted.`);
  };
  const steps = [
    "Customers cannot use this yet. ",
    link(href("services", name, "edit"), "Correct it"),
    ", ",
    link(href("services", name, "try"), "try it"),
    ", and then put it live.",
  ];
  return [
    !service.enabled && element("p", { className: "notice" }, steps),
    blockedJobs(service).map((text) => element("p", { className: "notice warning" }, text)),
    service.description && element("p", {}, service.description),
    summary(service),
    box(
      "row",
      button("Edit as JSON", () => editJson(service)),
      button("Delete", attempt(remove), { className: "danger" }),
    ),
  ];
}

async function rows(service, page) {
  const name = service.service_name;
  const path = servicePath(name, "rows");
  const search = element("input", { type: "search" });
  const query = () => ({ q: search.value.trim() });
  const render = (items) => rowTable(`Rows of ${name}`, items, (column) => capitalised(slotWords(service, column)));
  const list = await pager(path, query, render, "No rows.");
  let typing;
  search.oninput = () => {
    clearTimeout(typing);
    typing = setTimeout(list.restart, TYPING_MS);
  };
  const zone = dropZone(
    "Drop an updated spreadsheet here",
    "You will see what it changes before anything is loaded.",
    name,
  );
  zone.within(page);
  const save = button(
    "Download CSV",
    attempt(() => download(path, query(), name)),
  );
  return [zone.node, box("filters", field(`Search ${counted(service.rows, "row")}`, search), save), list.node];
}

function trial(service, page) {
  const starters = [
    ...service.intents.map((intent) => intent.examples[0] ?? intent.description),
    ...service.answers.map((answer) => answer.question),
  ];
  const welcome = (send) =>
    box(
      "welcome",
      element("h3", {}, "Try it as a customer would"),
      element("p", {}, "This is a rehearsal. Nothing is booked, sent or kept."),
      box(
        "chips",
        starters
          .filter(Boolean)
          .slice(0, 3)
          .map((text) => starter(text, send)),
      ),
    );
  const { node, arrive } = talk(new Trial(servicePath(service.service_name, "trial")), welcome);
  page.addEventListener("shown", arrive);
  return node;
}

const TABS = {
  overview: ["Overview", overview],
  edit: ["Edit", serviceForm],
  rows: ["Rows", rows],
  try: ["Try it", trial],
  history: ["History", (service) => versionList(service.service_name, service)],
};

async function deleted(name, error) {
  if (error.status !== 404) throw error;
  return box(
    "page",
    heading(name),
    hint("This service was deleted. You can bring back how it was set up, but not its rows."),
    await versionList(name),
  );
}

export async function serviceView(name, asked) {
  const service = await admin("GET", servicePath(name)).catch((error) => deleted(name, error));
  if (service instanceof Node) return service;
  const tab = Object.hasOwn(TABS, asked) ? asked : "overview";
  const flip = attempt(async () => (await mayLeave()) && switchService(name, !service.enabled));
  const top = heading(
    name,
    liveChip(service),
    button(service.enabled ? "Switch off" : "Put it live", flip, {
      id: "live",
      className: service.enabled ? "" : "primary",
    }),
  );
  const links = Object.entries(TABS).map(([key, [title]]) => [href("services", name, key), title]);
  const page = box(`page ${tab}`, top, tabs("This service", links, href("services", name, tab)));
  page.append(box("stack grows", await TABS[tab][1](service, page)));
  return page;
}
