import { box, button, chip, element, field, fill, select, tick } from "./dom.js";
import { fold, group, including, linesField, startOpen, textField } from "./inputs.js";
import { formDialog } from "./notices.js";
import { parametersOf } from "./schema.js";
import { capitalised, jobTitle, slotWords } from "./words.js";

const USES = [
  ["", "Not used"],
  ["required", "Always asked for"],
  ["optional", "Optional"],
];
const LIMITS = [
  ["auto", "Work it out from the rows"],
  ["number", "A fixed number"],
  ["column", "A column of the rows"],
  ["none", "Do not keep track of bookings"],
];
const NUMERIC = ["number", "amount"];

/** Sets whether a job asks for a detail. One that is put back regains the other parts that it has in `saved`. */
export function setUse(intent, name, use, saved = intent) {
  const keeps = (had) => Boolean(use && had);
  intent.required_slots = including(intent.required_slots, name, use === "required");
  if (use === "optional")
    intent.optional_slots[name] = saved.optional_slots[name] ?? (intent.is_transactional ? "" : "dontcare");
  else delete intent.optional_slots[name];
  intent.item_slots = including(intent.item_slots, name, keeps(saved.item_slots.includes(name)));
  if (keeps(saved.sends?.[name])) intent.sends[name] = saved.sends[name];
  else delete intent.sends?.[name];
  if (!intent.booking) return;
  if (intent.booking.per && (!use || saved.booking?.per?.includes(name)))
    intent.booking.per = including(intent.booking.per, name, Boolean(use));
  if (!use && intent.booking.takes === name) intent.booking.takes = null;
  if (keeps(saved.booking?.takes === name)) intent.booking.takes ??= name;
}

function capacity({ service, schema, mistakes }, intent) {
  const more = box("stack");
  const choices = (names) => names.map((name) => [name, capitalised(slotWords(schema, name))]);
  const numbers = schema.slots
    .filter((slot) => NUMERIC.includes(slot.type ?? service.types[slot.name]))
    .map((slot) => slot.name);
  const limitOf = ({ booking }) =>
    booking === false ? "none" : ({ number: "number", string: "column" }[typeof booking?.capacity] ?? "auto");

  function show() {
    const [{ booking }, limit, taken] = [intent, limitOf(intent), parametersOf(intent)];
    mistakes.delete(intent);
    if (limit === "auto" || limit === "none") return fill(more);
    const set = (key, read) => ({ oninput: ({ target }) => (booking[key] = read(target.value)) });
    const places = (text) => {
      if (text) mistakes.delete(intent);
      else mistakes.set(intent, { message: `Under “${jobTitle(intent)}”, give the number of places.` });
      return text ? Number(text) : booking.capacity;
    };
    const counts = [["", "One place"], ...choices(numbers.filter((name) => taken.includes(name)))];
    const per = choices([...new Set([...taken, ...(booking.per ?? [])])]).map(([name, words]) =>
      tick(words, booking.per?.includes(name), (wanted) => (booking.per = including(booking.per ?? [], name, wanted))),
    );
    fill(
      more,
      limit === "number"
        ? field(
            "Places",
            element("input", { type: "number", min: 1, value: booking.capacity, ...set("capacity", places) }),
          )
        : field(
            "Column of places or stock",
            select(choices([...new Set([booking.capacity, ...numbers])]), booking.capacity, set("capacity", String)),
          ),
      group("Counted separately for each", box("row", per)),
      field(
        "Each booking takes",
        select(
          counts,
          booking.takes ?? "",
          set("takes", (name) => name || null),
        ),
      ),
    );
  }

  const column = numbers.find((name) => !parametersOf(intent).includes(name));
  const onchange = ({ target: { value } }) => {
    intent.booking = {
      auto: null,
      none: false,
      number: { ...intent.booking, capacity: 1 },
      column: { ...intent.booking, capacity: column },
    }[value];
    show();
  };
  show();
  const limits = LIMITS.filter(([limit]) => limit !== "column" || column || limitOf(intent) === limit);
  return [
    field(
      "Capacity",
      select(limits, limitOf(intent), { onchange }),
      "Once it is used up, people are offered the nearest thing that is free.",
    ),
    more,
  ];
}

function jobFields(draft, intent) {
  const { schema } = draft;
  const slots = schema.slots
    .filter((slot) => !slot.trusted)
    .map(({ name }) => [name, capitalised(slotWords(schema, name))]);
  const useOf = (name) =>
    intent.required_slots.includes(name) ? "required" : Object.hasOwn(intent.optional_slots, name) ? "optional" : "";
  const saved = draft.service.intents.find(({ name }) => name === intent.name);
  const limits = box("stack");
  const showLimits = () => fill(limits, intent.is_transactional && !intent.backend && capacity(draft, intent));
  const use = ([name, words]) =>
    field(
      words,
      select(USES, useOf(name), {
        onchange: ({ target }) => {
          setUse(intent, name, target.value, saved);
          showLimits();
        },
      }),
    );
  const told = ([name, words]) =>
    tick(
      words,
      intent.result_slots.includes(name),
      (wanted) => (intent.result_slots = including(intent.result_slots, name, wanted)),
    );
  const remove = () => {
    schema.intents = schema.intents.filter((other) => other !== intent);
    draft.mistakes.delete(intent);
    draft.redraw();
  };
  showLimits();
  return [
    textField(
      "What it does",
      intent,
      "description",
      "Messages are matched against this, so use your customers' words.",
    ),
    linesField("Ways that people ask for it", intent, "examples", "One on each line."),
    group("What it takes from the customer", box("columns", slots.map(use))),
    !intent.is_transactional && group("What it may tell them", box("row", slots.map(told))),
    limits,
    box(
      "row spread",
      tick("In use", intent.enabled, (on) => (intent.enabled = on), { role: "switch" }),
      button("Remove this job", remove, { className: "danger" }),
    ),
  ];
}

export const jobFold = (draft, intent) =>
  fold(
    intent,
    [
      jobTitle(intent),
      " ",
      chip(intent.is_transactional ? "needs a yes" : "search"),
      " ",
      !intent.enabled && chip("off", "unknown"),
    ],
    () => jobFields(draft, intent),
  );

export function addJob({ schema, redraw }) {
  const description = element("input", { required: true, maxLength: 120, placeholder: "Ask for a call back" });
  const kind = select(
    [
      ["search", "It looks something up in the rows"],
      ["transaction", "It books or requests something"],
    ],
    "transaction",
  );
  const add = () => {
    const name = (description.value.match(/[\p{L}\p{N}]+/gu) ?? []).map(capitalised).join("");
    if (!name || schema.intents.some((intent) => intent.name === name))
      throw new Error("Describe it in words that no other job has.");
    const isSearch = kind.value === "search";
    const results = isSearch ? schema.slots.filter((slot) => !slot.trusted).map((slot) => slot.name) : [];
    const lists = { required_slots: [], optional_slots: {}, result_slots: results, item_slots: [], examples: [] };
    schema.intents.push(
      startOpen({ name, description: description.value.trim(), enabled: true, is_transactional: !isSearch, ...lists }),
    );
    redraw();
  };
  formDialog("Add a job", "Add", add, [field("What it does", description), field("Kind", kind)]);
}
