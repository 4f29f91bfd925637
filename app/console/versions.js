import { admin, forcing, servicePath } from "./api.js";
import { bullets, button, element, empty, hint, table } from "./dom.js";
import { go, href } from "./navigation.js";
import { attempt, formDialog } from "./notices.js";
import { capitalised, jobTitle, spaced, when } from "./words.js";

const SHOWN_CHANGES = 12;
const ACTIONS = [
  [/^put service$/, "Saved"],
  [/^enable service$/, "Put live"],
  [/^disable service$/, "Switched off"],
  [/^delete service$/, "Deleted"],
  [/^restore version \d+$/, "Went back to an earlier version"],
  [/^add examples/, "Added examples"],
  [/^rename slot/, "Renamed"],
  [/^(replace|append) answers/, "Loaded answers"],
  [/^put (slot|intent|answer)/, "Saved"],
];
const PARTS = {
  intents: [(intent) => intent.name, (intent) => `the job “${jobTitle(intent)}”`],
  slots: [(slot) => slot.name, (slot) => `the detail “${spaced(slot.name)}”`],
  answers: [(answer) => answer.question, (answer) => `the answer to “${answer.question}”`],
};
// The service as it is now shows what was inferred for these, where the earlier one has nothing.
const INFERRED = ["unit", "sensitive", "booking"];

const described = (action) =>
  capitalised(ACTIONS.reduce((text, [pattern, words]) => text.replace(pattern, words), action));

const differing = (now, then) =>
  Object.keys(then).filter(
    (key) =>
      !(key in PARTS) &&
      !(then[key] === null && INFERRED.includes(key)) &&
      JSON.stringify(now[key]) !== JSON.stringify(then[key]),
  );

function changes(now, then) {
  const lines = [
    now.description !== then.description && `The description becomes “${then.description}”.`,
    now.enabled !== then.enabled && (then.enabled ? "It goes live." : "It is switched off."),
  ];
  for (const [kind, [key, title]] of Object.entries(PARTS)) {
    const [current, earlier] = [now, then].map((service) => new Map(service[kind].map((part) => [key(part), part])));
    for (const [name, part] of current) if (!earlier.has(name)) lines.push(`Removes ${title(part)}.`);
    for (const [name, part] of earlier) {
      const fields = current.has(name) && differing(current.get(name), part);
      if (!fields) lines.push(`Brings back ${title(part)}.`);
      else if (fields.length) lines.push(`Changes ${title(part)}: ${fields.map(spaced).join(", ")}.`);
    }
  }
  return lines.filter(Boolean);
}

async function offer(name, service, { version, at }) {
  const path = servicePath(name, "versions", version);
  const lines = service ? changes(service, await admin("GET", path)) : ["Brings the service back, with no rows."];
  const more = lines.length - SHOWN_CHANGES;
  const restore = async () => {
    if (!(await forcing("POST", `${path}/restore`, { revision: service?.revision }))) return false;
    await go(href("services", name, "history"), `${name} is as it was before ${when(at)}.`);
  };
  formDialog(`Go back to before ${when(at)}?`, "Go back", restore, [
    bullets(lines.slice(0, SHOWN_CHANGES)) || element("p", {}, "It is the same as now."),
    more > 0 && element("p", {}, `There are ${more} more changes.`),
    hint("Rows and bookings stay as they are, and you can undo this too."),
  ]);
}

export async function versionList(name, service) {
  const { items } = await admin("GET", servicePath(name, "versions"));
  const line = (edit, place) => [
    when(edit.at),
    described(edit.action),
    button(
      place ? "Undo to here" : "Undo",
      attempt(() => offer(name, service, edit)),
    ),
  ];
  return items.length
    ? table("Edits", ["When", "Edit", "Undo"], items.map(line))
    : empty("It has not been edited yet.");
}
