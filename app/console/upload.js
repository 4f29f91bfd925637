import { forceReason, listServices } from "./api.js";
import { box, button, element, field, fill, hint, select } from "./dom.js";
import { go } from "./navigation.js";
import { attempt, modal, notice, notify } from "./notices.js";
import { planDraft, planImport, planRows } from "./plans.js";
import { capitalised } from "./words.js";

const MEDIA_TYPES = {
  csv: "text/csv",
  tsv: "text/tab-separated-values",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  json: "application/json",
  yaml: "application/yaml",
  yml: "application/yaml",
};
const DEFINING = ["service_name", "inputSchema", "input_schema", "function", "parameters"];
const READING = {
  date_order: ["Dates", [["", "As the file suggests"], ["dmy", "Day first: 31/12/2027"], ["mdy", "Month first: 12/31/2027"], ["ymd", "Year first"]]],
  decimal: ["Decimals", [["", "As the file suggests"], ["point", "With a point: 1.50"], ["comma", "With a comma: 1,50"]]],
  encoding: ["Saved as", [["", "CSV UTF-8, or Excel"], ["cp1252", "Plain CSV from Windows"], ["utf-16", "Unicode Text"]]],
  sheet: ["Name of the sheet"],
  header_line: ["Line with the column names"],
};
const CONNECTING = { endpoint: ["Address of the API"], token_env: ["Server variable with its token"] };
const SETTINGS = { table: ["How to read the file", READING], definition: ["How to reach the API", CONNECTING], rows: ["", {}] };

/** A browser refuses to read a file that was saved again after it was chosen. */
const contents = (file) =>
  file.arrayBuffer().catch(() => {
    throw Object.assign(new Error(`${file.name} has changed since you chose it. Choose it again.`), { isStale: true });
  });

async function kindOf(file, type) {
  if (!type) throw new Error(`${file.name} is not an Excel (.xlsx), CSV, TSV, JSON or YAML file.`);
  if (!type.endsWith("json")) return type.endsWith("yaml") ? "definition" : "table";
  const parsed = await new Response(await contents(file)).json().catch(() => null);
  const isRow = (item) => item && !DEFINING.some((key) => Object.hasOwn(item, key));
  return Array.isArray(parsed) && parsed.every(isRow) ? "rows" : "definition";
}

function filePicker(text, take, properties) {
  const accept = Object.keys(MEDIA_TYPES).map((ending) => `.${ending}`).join();
  const input = element("input", { type: "file", accept, hidden: true });
  input.onchange = (event) => {
    event.stopPropagation();
    const [file] = input.files;
    // Otherwise, choosing the same file again after mending it would not count as a change.
    input.value = "";
    if (file) take(file);
  };
  return [input, button(text, () => input.click(), properties)];
}

/** Shows what a file would do, and does it only when asked. */
async function review(file, into) {
  const [stem, ending = ""] = file.name.split(/\.(?=[^.]*$)/);
  const type = MEDIA_TYPES[ending.toLowerCase()];
  const [kind, services] = [await kindOf(file, type), await listServices()];
  const names = services.map((service) => service.service_name);
  const suggested = (stem.match(/[\p{L}\p{N}]+/gu) ?? []).map(capitalised).join("").slice(0, 100);
  const target = select([["", "A new service"], ...names.map((name) => [name, name])], into ?? names.find((name) => name.toLowerCase() === suggested.toLowerCase()));
  const name = element("input", { value: suggested, maxLength: 128 });
  const naming = field("Name", name, "Say what it holds, such as Appointments or Products.");
  const [about, known] = SETTINGS[kind];
  const settings = Object.entries(known).map(([key, [label, options]]) => field(label, options ? select(options, "", { name: key }) : element("input", { name: key })));
  const reading = element("details", { hidden: !about }, element("summary", {}, about), box("columns", settings));
  const [preview, problem] = [box("stack"), notice()];
  const confirm = element("button", { className: "primary" });
  const again = filePicker("Choose the file again", (other) => (dialog.close(), take(other, target.value || into)));
  let [plan, choices, looks] = [null, {}, 0];

  const options = async (query) => {
    const given = Object.fromEntries(Object.keys(known).map((key) => [key, form.elements[key].value.trim()]));
    return { body: await contents(file), headers: { "Content-Type": type }, query: { ...given, force: choices.force, ...query } };
  };

  function refuse(error) {
    const reason = forceReason(error);
    plan = reason ? { run: () => void ((choices.force = true), look()) } : null;
    notify(problem, reason || error.message, true);
    reading.open ||= Object.hasOwn(known, error.field ?? "");
    Object.assign(confirm, { textContent: reason ? "Use it anyway" : "Try again", disabled: Boolean(error.isStale), className: "" });
    fill(preview);
  }

  async function look() {
    const ticket = ++looks;
    [plan, confirm.disabled, naming.hidden] = [null, true, Boolean(target.value)];
    notify(problem);
    const upload = { name: target.value || name.value.trim(), services, options, choices, look };
    const planner = kind === "definition" ? planImport : target.value ? planRows : kind === "table" && planDraft;
    const result = await (planner ? planner(upload) : Promise.reject(new Error("These are rows. Choose the service that they belong to."))).catch((error) => error);
    if (ticket !== looks) return;
    if (result instanceof Error) return refuse(result);
    plan = result;
    const focused = document.activeElement.id;
    fill(preview, plan.view);
    if (focused) preview.querySelector(`#${focused}`)?.focus();
    Object.assign(confirm, { textContent: plan.verb, disabled: false, className: plan.isRisky ? "danger" : "primary" });
  }

  const onsubmit = attempt(async () => {
    const done = await (plan ? plan.run() : look());
    if (!done) return;
    dialog.close();
    await go(done.hash, done.message);
  }, problem);
  const form = element("form", { className: "stack", onsubmit }, box("columns wide", field("Add it to", target), naming), preview, problem, reading);
  form.append(box("actions", again, button("Cancel", () => dialog.close()), confirm));
  target.onchange = () => ((choices = {}), look());
  reading.onchange = look;
  // Not on `change`, which would disable the button under the pointer as it is pressed.
  let typing;
  name.oninput = () => ((confirm.disabled = true), ++looks, clearTimeout(typing), (typing = setTimeout(look, 400)));
  const dialog = modal(file.name, "wide", form);
  confirm.textContent = "Reading…";
  look();
}

const take = (file, into) => attempt(() => review(file, into))();

/** `within` makes a whole page take the drop, since a near miss is common. */
export function dropZone(title, help, into) {
  const node = box("drop", box("grows", element("strong", {}, title), hint(help)), filePicker("Choose a file", (file) => take(file, into), { className: "primary" }));
  const within = (page) => {
    page.ondragover = () => node.classList.add("over");
    page.ondragleave = () => node.classList.remove("over");
    page.ondrop = ({ dataTransfer: { files } }) => {
      node.classList.remove("over");
      if (files.length > 1) attempt(() => Promise.reject(new Error("Drop one file at a time.")))();
      if (files.length === 1) take(files[0], into);
    };
    return page;
  };
  return { node, within };
}
