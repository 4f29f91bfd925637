import { box, button, chip, element, field, select, tick } from "./dom.js";
import { setUse } from "./form-jobs.js";
import { fold, group, including, linesField, linesOf, startOpen, textField } from "./inputs.js";
import { formDialog } from "./notices.js";
import { capitalised, jobTitle, slotWords } from "./words.js";

const TYPES = {
  text: "Short text",
  person: "A person's name",
  address: "An address",
  prose: "Their own words",
  date: "A date",
  time: "A time",
  number: "A number",
  amount: "An amount of money",
  email: "An email address",
  phone: "A phone number",
  code: "A code or reference",
};
// The colon of a time such as 9:30 has no space after it.
const SYNONYM_LINE = /^(.+?):(?:\s+|(?=\D))(.+)$/;

function synonymsField({ schema, mistakes }, slot) {
  const written = Object.entries(slot.synonyms).map(([value, others]) => `${value}: ${others.join(", ")}`);
  const oninput = ({ target: { value: text } }) => {
    const lines = linesOf(text);
    const wrong = lines.find((line) => !SYNONYM_LINE.test(line));
    const message = `Under ${slotWords(schema, slot.name)}, write “${wrong}” as a value, a colon, and then its other words.`;
    if (wrong) return void mistakes.set(slot, { message, text });
    mistakes.delete(slot);
    const synonyms = new Map();
    for (const [, typed, others] of lines.map((line) => line.match(SYNONYM_LINE))) {
      const value =
        slot.possible_values.find((known) => known.toLowerCase() === typed.trim().toLowerCase()) ?? typed.trim();
      synonyms.set(value, [...(synonyms.get(value) ?? []), ...linesOf(others.replaceAll(",", "\n"))]);
    }
    slot.synonyms = Object.fromEntries(synonyms);
  };
  const text = element("textarea", { value: mistakes.get(slot)?.text ?? written.join("\n"), oninput });
  return field("Other words for its values", text, "One value on each line, as in “Easy: gentle, flat”.");
}

function renameField({ newNames }, slot) {
  const oninput = ({ target }) => {
    const name = target.value.trim();
    if (name && name !== slot.name) newNames.set(slot, name);
    else newNames.delete(slot);
  };
  const help =
    "Renames its column in the stored rows too. A sheet that you load must head the column with this name, or with what it is called.";
  return field(
    "Name in sheets and the API",
    element("input", { value: newNames.get(slot) ?? slot.name, oninput }),
    help,
  );
}

function remove({ schema, newNames, mistakes, redraw }, slot) {
  schema.slots = schema.slots.filter((other) => other !== slot);
  for (const intent of schema.intents) {
    setUse(intent, slot.name, "");
    intent.result_slots = including(intent.result_slots, slot.name, false);
    delete intent.reads?.[slot.name];
  }
  for (const pending of [newNames, mistakes]) pending.delete(slot);
  redraw();
}

function detailFields(draft, slot) {
  const inferred = TYPES[draft.service.types[slot.name]];
  const kinds = [
    ["", inferred && !slot.type ? `Automatic: ${inferred.toLowerCase()}` : "Automatic"],
    ...Object.entries(TYPES),
  ];
  // Without `is_categorical`, listed values are only samples, and editing them must not close the list.
  const isOpen = !slot.is_categorical && slot.possible_values.length > 0;
  const close = () => (slot.is_categorical = !isOpen && slot.possible_values.length > 0);
  return [
    box(
      "columns wide",
      textField("What it is called", slot, "label", "The word for it in replies.", {
        blank: null,
        placeholder: slotWords(draft.schema, slot.name),
      }),
      textField("What it is", slot, "description", "This helps to pick it out of a message."),
      textField("How to ask for it", slot, "question", "Leave it empty for a standard question.", { blank: null }),
      field(
        "Kind of value",
        select(kinds, slot.type ?? "", { onchange: ({ target }) => (slot.type = target.value || null) }),
      ),
      linesField(
        isOpen ? "Sample values" : "The only choices",
        slot,
        "possible_values",
        "One on each line. Leave it empty to take any value.",
        close,
      ),
      synonymsField(draft, slot),
      renameField(draft, slot),
    ),
    box(
      "row spread",
      tick("In use", slot.enabled, (on) => (slot.enabled = on), { role: "switch" }),
      !slot.trusted && button("Remove this detail", () => remove(draft, slot), { className: "danger" }),
    ),
  ];
}

export function detailFold(draft, slot) {
  const kind = slot.is_categorical
    ? "one of a list"
    : TYPES[slot.type ?? draft.service.types[slot.name]]?.toLowerCase();
  const title = [
    capitalised(slotWords(draft.schema, slot.name)),
    " ",
    kind && chip(kind),
    " ",
    !slot.enabled && chip("off", "unknown"),
  ];
  return fold(slot, title, () => detailFields(draft, slot));
}

export function addDetail({ schema, redraw }) {
  const words = element("input", { required: true, maxLength: 120, placeholder: "Phone number" });
  const askers = new Set(schema.intents.filter((intent) => intent.is_transactional).slice(0, 1));
  const ticks = schema.intents.map((intent) =>
    tick(jobTitle(intent), askers.has(intent), (wanted) => (wanted ? askers.add(intent) : askers.delete(intent))),
  );
  const add = () => {
    const name = (words.value.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join("_");
    if (!name || schema.slots.some((slot) => slot.name === name))
      throw new Error("Give it a name that no other detail has.");
    schema.slots.push(
      startOpen({
        name,
        description: words.value.trim(),
        enabled: true,
        is_categorical: false,
        possible_values: [],
        synonyms: {},
      }),
    );
    for (const intent of askers) setUse(intent, name, "required");
    redraw();
  };
  formDialog("Add a detail", "Add", add, [
    field("What it is called", words),
    ticks.length > 0 && group("Ask for it in", box("stack close", ticks)),
  ]);
}
