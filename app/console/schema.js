import { bullets, card, element, hint } from "./dom.js";
import { capitalised, counted, jobTitle, listed, slotWords } from "./words.js";

const SHOWN_QUESTIONS = 6;

/** A copy without the fields that the API only shows. */
export const schemaOf = ({ types, rows, out_of_service, revision, notes, ...schema }) => structuredClone(schema);

export const parametersOf = (intent) => [...intent.required_slots, ...Object.keys(intent.optional_slots)];

function capacity({ booking }, words) {
  if (!booking) return false;
  if (booking.capacity === null) return "There is no limit on how many can be booked.";
  const each = booking.per?.length ? ` for each ${words(booking.per)}` : "";
  if (typeof booking.capacity === "string") return `It stops when the ${words([booking.capacity])}${each} runs out.`;
  return `There is room for ${booking.capacity}${each}.`;
}

function job(service, intent) {
  const usable = (names) =>
    names.filter((name) => service.slots.some((slot) => slot.name === name && slot.enabled && !slot.trusted));
  const words = (names, type) =>
    listed(
      names.map((name) => slotWords(service, name)),
      type,
    );
  const [needed, optional, results] = [
    intent.required_slots,
    Object.keys(intent.optional_slots),
    intent.result_slots,
  ].map(usable);
  const isSearch = !intent.is_transactional;
  const facts = [
    needed.length > 0 && `It asks for ${words(needed)}.`,
    optional.length > 0 &&
      `People can ${isSearch ? "narrow it down by" : "also give"} ${words(optional, "disjunction")}.`,
    isSearch && results.length > 0 && `It can tell them ${words(results)}.`,
    intent.item_slots.length > 0 && "Several items can go in one order.",
    !isSearch && "It reads everything back, and waits for a yes.",
    capacity(intent, words),
    service.slots.some((slot) => slot.trusted && parametersOf(intent).includes(slot.name)) &&
      "It is only for signed-in customers.",
    intent.backend &&
      (intent.backend.kind === "none" ? "It is not connected to anything yet." : "It goes to your own system."),
  ];
  return [element("strong", {}, capitalised(jobTitle(intent))), hint(facts.filter(Boolean).join(" "))];
}

/** What a service does, in plain words. */
export function summary(service) {
  const jobs = (isTransaction) =>
    service.intents
      .filter((intent) => intent.enabled && intent.is_transactional === isTransaction)
      .map((intent) => job(service, intent));
  const questions = service.answers.filter((answer) => answer.enabled).map((answer) => answer.question);
  const more = questions.length - SHOWN_QUESTIONS;
  const parts = {
    "People can ask": jobs(false),
    "People can book or request": jobs(true),
    "It answers": [
      ...questions.slice(0, SHOWN_QUESTIONS),
      ...(more > 0 ? [`and ${counted(more, "more question")}`] : []),
    ],
  };
  return Object.entries(parts).map(([title, items]) => items.length > 0 && card(title, bullets(items)));
}
