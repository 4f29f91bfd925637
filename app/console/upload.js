import { forceReason, listServices } from "./api.js";
import { box, button, element, field, fill, hint, select } from "./dom.js";
import { contents, filePicker, kindOf, MEDIA_TYPES } from "./files.js";
import { go } from "./navigation.js";
import { attempt, modal, notice, notify, toast } from "./notices.js";
import { planDraft, planImport, planRows } from "./plans.js";
import { capitalised, spaced } from "./words.js";

const READING = {
  date_order: [
    "Dates",
    [
      ["", "As the file suggests"],
      ["dmy", "Day first: 31/12/2027"],
      ["mdy", "Month first: 12/31/2027"],
      ["ymd", "Year first"],
    ],
  ],
  decimal: [
    "Decimals",
    [
      ["", "As the file suggests"],
      ["point", "With a point: 1.50"],
      ["comma", "With a comma: 1,50"],
    ],
  ],
  encoding: [
    "Saved as",
    [
      ["", "CSV UTF-8, or Excel"],
      ["cp1252", "Plain CSV from Windows"],
      ["utf-16", "Unicode Text"],
    ],
  ],
  sheet: ["Name of the sheet"],
  header_line: ["Line with the column names"],
};
const CONNECTING = { endpoint: ["Address of the API"], token_env: ["Server variable with its token"] };
const SETTINGS = {
  table: ["How to read the file", READING],
  definition: ["How to reach the API", CONNECTING],
  rows: ["", {}],
};

/** Shows what a file would do, and does it only when asked. */
async function review(file, into) {
  const [stem, ending = ""] = file.name.split(/\.(?=[^.]*$)/);
  const type = MEDIA_TYPES[ending.toLowerCase()];
  const [kind, services] = [await kindOf(file, type), await listServices()];
  const names = services.map((service) => service.service_name);
  const suggested = (stem.match(/[\p{L}\p{N}]+/gu) ?? []).map(capitalised).join("").slice(0, 100);
  // An updated copy is often saved as "walks (2)" or "walks-march".
  const namesakes = names.filter(
    (name) => `${spaced(suggested)} `.startsWith(`${spaced(name)} `) || suggested.replace(/\d+$/, "") === name,
  );
  const target = select(
    [["", "A new service"], ...names.map((name) => [name, name])],
    into ?? namesakes.toSorted((a, b) => b.length - a.length)[0],
  );
  const name = element("input", { value: suggested, maxLength: 128 });
  const naming = field("Name", name, "Say what it holds, such as Appointments or Products.");
  const [about, known] = SETTINGS[kind];
  const settings = Object.entries(known).map(([key, [label, options]]) =>
    field(label, options ? select(options, "", { name: key }) : element("input", { name: key })),
  );
  const reading = element("details", { hidden: !about }, element("summary", {}, about), box("columns", settings));
  const [preview, problem] = [box("stack"), notice()];
  // Its meaning changes with the plan, so the second click of a double click must not count.
  const confirm = element("button", { className: "primary", onclick: (event) => event.detail < 2 }, "Reading…");
  const again = filePicker("Choose the file again", (other) => {
    dialog.close();
    take(other, target.value || into);
  });
  let [plan, choices, looks] = [null, {}, 0];

  const options = async (query) => {
    const given = Object.fromEntries(Object.keys(known).map((key) => [key, form.elements[key].value.trim()]));
    return {
      body: await contents(file),
      headers: { "Content-Type": type },
      query: { ...given, force: choices.force, ...query },
    };
  };

  function insist() {
    choices.force = true;
    look();
  }

  function refuse(error) {
    const reason = forceReason(error);
    plan = reason ? { run: insist } : null;
    notify(problem, reason || error.message, true);
    reading.open ||= Object.hasOwn(known, error.field ?? "");
    Object.assign(confirm, {
      textContent: reason ? "Use it anyway" : "Try again",
      disabled: Boolean(error.isStale),
      className: "",
    });
    fill(preview);
  }

  async function look() {
    const ticket = ++looks;
    [plan, confirm.disabled, naming.hidden] = [null, true, Boolean(target.value)];
    notify(problem);
    const upload = { name: target.value || name.value.trim(), services, options, choices, look };
    if (kind === "rows" && !target.value)
      return refuse(new Error("These are rows. Choose the service that they belong to."));
    const planner = kind === "definition" ? planImport : target.value ? planRows : planDraft;
    const result = await planner(upload).catch((error) => error);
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
  const form = element(
    "form",
    { className: "stack", onsubmit },
    box("columns wide", field("Add it to", target), naming),
    preview,
    problem,
    reading,
  );
  form.append(
    box(
      "actions",
      again,
      button("Cancel", () => dialog.close()),
      confirm,
    ),
  );
  target.onchange = () => {
    choices = {};
    look();
  };
  reading.onchange = look;
  // Not on `change`, which would disable the button under the pointer as it is pressed.
  let typing;
  name.oninput = () => {
    confirm.disabled = true;
    ++looks;
    clearTimeout(typing);
    typing = setTimeout(look, 400);
  };
  const dialog = modal(file.name, "wide", form);
  look();
}

const take = (file, into) => attempt(() => review(file, into))();

/** `within` makes a whole page take the drop, since a near miss is common. */
export function dropZone(title, help, into) {
  const node = box(
    "drop",
    box("grows", element("strong", {}, title), hint(help)),
    filePicker("Choose a file", (file) => take(file, into), { className: "primary" }),
  );
  const within = (page) => {
    page.ondragover = () => node.classList.add("over");
    page.ondragleave = () => node.classList.remove("over");
    page.ondrop = ({ dataTransfer: { files } }) => {
      node.classList.remove("over");
      if (files.length > 1) toast("Drop one file at a time.", true);
      if (files.length === 1) take(files[0], into);
    };
    return page;
  };
  return { node, within };
}
