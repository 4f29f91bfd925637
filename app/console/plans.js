// A plan says what a file would do: `view` shows it, and `run` does it when the owner presses `verb`.
import { admin, forcing, randomId, servicePath } from "./api.js";
import { box, bullets, card, element, field, hint, select, tick } from "./dom.js";
import { checkNameIsFree } from "./editor.js";
import { group } from "./inputs.js";
import { href } from "./navigation.js";
import { parametersOf, schemaOf, summary } from "./schema.js";
import { counted, listed, spaced } from "./words.js";

const BOOKING = [
  ["", "As the sheet suggests"],
  ["true", "Yes"],
  ["false", "No, only search"],
];

const warning = (text) => element("p", { className: "notice warning" }, text);
const figure = (count, words) => box("figure", element("b", {}, count.toLocaleString("en")), words);
const notes = (title, items = []) => items.length > 0 && card(title, bullets(items));

export async function planDraft({ name, options, choices, look }) {
  await checkNameIsFree(name);
  const draft = await admin("POST", "cache/draft", await options({ service: name, booking: choices.booking }));
  const onchange = ({ target }) => {
    choices.booking = target.value;
    look();
  };
  const booking =
    draft.intents.length > 0 &&
    field("Can people book or order these?", select(BOOKING, choices.booking ?? "", { id: "bookable", onchange }));
  const run = async () => {
    const rows = await options();
    await checkNameIsFree(name);
    const { revision } = await admin("PUT", servicePath(name), { json: { ...schemaOf(draft), enabled: false } });
    await admin("PUT", servicePath(name, "rows"), rows).catch(async (error) => {
      // Half a draft would stand in the way of trying again.
      await admin("DELETE", servicePath(name), { revision });
      throw error;
    });
    return { hash: href("services", name), message: `${name} is saved as a draft.` };
  };
  const view = [
    notes("What your customers get", draft.notes),
    summary({ ...draft, intents: [] }),
    booking,
    hint("Next you can correct it and try it. Customers will not see it until you put it live."),
  ];
  return { view, verb: "Save as a draft", run };
}

function leftOut(report, intents) {
  const searched = intents
    .filter((intent) => !intent.is_transactional && !intent.backend)
    .flatMap((intent) => [...parametersOf(intent), ...intent.result_slots]);
  const lists = [
    ["Columns that match no detail, which customers are never shown", report.unused_columns],
    [
      "Details with no column, which a search cannot use",
      report.slots_without_column.filter((name) => searched.includes(name)).map(spaced),
    ],
    ["Lines that are totals or notes, and are skipped", report.skipped_lines],
    ["Hidden lines, which are loaded too", report.hidden_lines],
    ["Bookings whose row would be gone", report.bookings_without_row],
  ];
  return lists.filter(([, items]) => items?.length).map(([title, items]) => `${title}: ${items.join(", ")}`);
}

export async function planRows(upload) {
  const { name, options, choices, look } = upload;
  const path = servicePath(name, "rows");
  const replaces = choices.mode === "PUT";
  const query = { recount: replaces && choices.recount };
  const report = await admin(choices.mode ?? "POST", path, await options({ ...query, dry_run: true }));
  const { added, repeated, changed, removed } = report.changes;
  const isRows = report.kind === "rows";
  if (!choices.mode && isRows && repeated) {
    Object.assign(choices, { mode: "PUT", noticed: true });
    return planRows(upload);
  }
  const noun = isRows ? "row" : "answer";
  const doubles = isRows && !replaces && repeated > 0;
  const mode = (method, label) =>
    tick(
      label,
      replaces === (method === "PUT"),
      () => {
        choices.mode = method;
        look();
      },
      { type: "radio", name: "mode", id: `mode-${method}` },
    );
  const { intents } = await admin("GET", servicePath(name));
  const hasStock = isRows && intents.some(({ booking }) => typeof booking?.capacity === "string");
  const view = [
    choices.noticed &&
      replaces &&
      element(
        "p",
        { className: "notice" },
        `This looks like an updated copy of what ${name} has, so it is set to replace the rows.`,
      ),
    group(
      "What to do with it",
      box("row", mode("PUT", `Replace all the ${noun}s`), mode("POST", `Add to the ${noun}s`)),
    ),
    box(
      "figures",
      figure(added, "new"),
      doubles ? figure(repeated, "there twice") : [figure(changed, "updated"), figure(repeated - changed, "unchanged")],
      figure(removed, "removed"),
      figure(report.total, "in all afterwards"),
    ),
    doubles &&
      warning(
        `${name} already has ${repeated} of these rows. Adding them again keeps the old ones too, so customers could be told old prices.`,
      ),
    replaces &&
      hasStock &&
      tick(
        "The file's stock or places already allow for the bookings made so far",
        choices.recount,
        (on) => {
          choices.recount = on;
          look();
        },
        { id: "recount" },
      ),
    notes("Unmatched", leftOut(report, intents)),
  ];
  const key = randomId();
  const run = async () => {
    const load = await options(query);
    const headers = { ...load.headers, ...(!replaces && { "Idempotency-Key": key }) };
    const { total } = await admin(replaces ? "PUT" : "POST", path, { ...load, headers, revision: report.revision });
    return {
      hash: href("services", name, isRows ? "rows" : "overview"),
      message: `${name} now has ${counted(total, noun)}.`,
    };
  };
  return {
    view,
    verb: replaces ? `Replace the ${noun}s` : `Add ${counted(report.loaded, noun)}`,
    isRisky: removed > 0 || doubles,
    run,
  };
}

export async function planImport({ name, services, options }) {
  const given = await options();
  const parsed = await new Response(given.body).json().catch(() => null);
  const schemas = [parsed].flat().filter((item) => item?.service_name);
  const asked = async (query) => (schemas.length ? { json: schemas } : options({ service: name, ...query }));
  const report = schemas.length ? {} : await admin("POST", "cache/import", await asked({ preview: true }));
  const names = schemas.length ? schemas.map((schema) => `${schema.service_name}`) : [name];
  const replaced = services.map((service) => service.service_name).filter((known) => names.includes(known));
  const view = [
    replaced.length > 0 &&
      warning(
        `This replaces how ${listed(replaced)} is set up, with any edits that you made. The rows stay, and History can undo it.`,
      ),
    report.draft ? summary(report.draft) : notes("Services in the file", names),
    notes("Worth knowing", report.notes),
    notes(
      "Left out",
      report.unmapped?.map(
        ({ tool, parameter, reason }) => `${[tool, parameter].filter(Boolean).join(".")}: ${reason}`,
      ),
    ),
  ];
  const run = async () => {
    if (report.draft && !replaced.length) {
      await checkNameIsFree(name);
      await admin("PUT", servicePath(name), { json: { ...schemaOf(report.draft), enabled: false } });
      return { hash: href("services", name), message: `${name} is saved as a draft.` };
    }
    const imported = await forcing("POST", "cache/import", await asked());
    return (
      imported && {
        hash: names.length > 1 ? "#services" : href("services", names[0]),
        message: `Imported ${listed(names)}.`,
      }
    );
  };
  const verb = replaced.length
    ? `Replace ${counted(replaced.length, "service")}`
    : report.draft
      ? "Save as a draft"
      : "Import";
  return { view, verb, isRisky: replaced.length > 0, run };
}
