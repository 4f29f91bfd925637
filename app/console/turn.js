import { box, chip, element, pairs, rowTable } from "./dom.js";
import { counted, spaced } from "./words.js";

const SHOWN_ENTRIES = 3;
const WIDE = matchMedia("(min-width: 56rem)");
const REFUSALS = {
  out_of_scope: "No live service or answer was close enough to the message.",
  not_understood: "Nothing in the message fitted the question or a live service.",
  stuck: "Several messages in a row were not understood, so a person was asked for.",
  unavailable: "What was asked for is switched off.",
  no_answer: "Neither the rows nor the answers hold what was asked.",
  clarify_question: "No answer was close enough to give without asking.",
  clarify_intent: "More than one job fitted the message.",
  not_checked: "The rows cannot check a condition that was asked for.",
  not_connected: "The job has no back end.",
  needs_context: "The job is only for a signed-in customer, and the caller named none.",
  needs_yes: "The message was not a clear yes.",
};
const PROBLEMS = {
  invalid_value: "not valid",
  unknown_name: "not in the rows",
  past_date: "in the past",
  clarify_value: "could mean any of these",
};

export const bubble = (who, ...content) => element("p", { className: `bubble ${who}`, dir: "auto" }, content);

/** Spans count code points, where a JavaScript string counts UTF-16 units. */
function highlighted(text, spans) {
  const characters = Array.from(text);
  const between = (start, end) => characters.slice(start, end).join("");
  const parts = [];
  let at = 0;
  for (const { slot, start, end, value } of spans.toSorted((a, b) => a.start - b.start)) {
    if (start < at) continue;
    const mark = element("mark", { title: `${slot}: ${value}` }, between(start, end));
    mark.dataset.slot = slot;
    parts.push(between(at, start), mark);
    at = end;
  }
  return [...parts, between(at)];
}

const line = (...parts) => box("line", parts);
const aside = (text) => element("span", { className: "aside" }, text);
const task = ({ service, intent }) => element("strong", {}, [service, intent].filter(Boolean).join(" › "));
const basket = (items = []) => items.map((item, at) => line(aside(`item ${at + 1}`), pairs(item)));
const plainly = (value) =>
  typeof value === "object"
    ? Object.values(value)
        .filter((part) => part !== null)
        .map(plainly)
        .join(" ")
    : `${value}`;
const isSet = ([, value]) => value === 0 || (value && value.length !== 0);

function command({ kind, source, words, span, service, intent, slot, value, problem, call, booking, answer, ...rest }) {
  const others = Object.entries(rest)
    .filter(isSet)
    .map(([name, given]) => pairs({ [name]: given === true ? "yes" : plainly(given) }));
  return line(
    element("code", {}, kind),
    (service || intent) && task({ service, intent }),
    slot && pairs({ [slot]: value ?? "" }),
    others,
    words && element("q", {}, words),
    aside(`by ${source === "rule" ? "rule" : "the model"}`),
  );
}

/** Acts of one kind share a line. */
const acts = (all) =>
  [...Map.groupBy(all, ({ kind }) => kind)].map(([kind, same]) =>
    line(
      element("code", {}, kind),
      same.map(({ slot, values, detail }) => [
        (slot || (values.length > 0 && kind !== "answer")) && pairs({ [slot]: values }),
        detail && aside(detail),
      ]),
    ),
  );

function rejected(reply) {
  const refused = [
    ...(reply.commands ?? []).flatMap(({ problem }) => problem ?? []),
    ...reply.acts.filter(({ kind }) => kind in PROBLEMS),
  ];
  const distinct = new Map(refused.map((act) => [`${act.slot} ${act.values}`, act]));
  return [...distinct.values()].map(({ kind, slot, values, detail }) =>
    line(pairs({ [slot]: values }), chip(spaced(detail || PROBLEMS[kind] || kind), "failed")),
  );
}

function entries(retrieved) {
  const lines = retrieved.map(({ service, intent, slot, text, score }) =>
    element(
      "li",
      { title: text },
      element("meter", { value: score, ariaHidden: "true" }),
      element("span", { className: "score" }, score.toFixed(2)),
      element("span", {}, [service, intent || text, slot].filter(Boolean).join(" › ")),
    ),
  );
  const list = (items) => element("ol", { className: "entries" }, items);
  const rest = lines.slice(SHOWN_ENTRIES);
  return [
    list(lines.slice(0, SHOWN_ENTRIES)),
    rest.length > 0 && element("details", {}, element("summary", {}, `${rest.length} more`), list(rest)),
  ];
}

function call({ api_call: made, api_result: result }) {
  const conditions = [
    ...(made.bounds ?? []).map(({ slot, operator, value }) => ({ [slot]: `${operator} ${value}` })),
    ...Object.entries(made.any_of ?? {}).map(([slot, values]) => ({ [slot]: values.join(" or ") })),
    ...Object.entries(made.none_of ?? {}).map(([slot, values]) => ({ [slot]: `not ${values.join(" or ")}` })),
    made.words && { words: made.words },
    made.order && { [made.order.slot]: made.order.descending ? "highest first" : "lowest first" },
    result.reference && { reference: result.reference },
  ];
  const status = chip(spaced(result.reason ?? result.status), result.status);
  return [
    line(
      task(made),
      status,
      pairs(made.parameters),
      conditions.filter(Boolean).map(pairs),
      result.message && element("q", {}, result.message),
    ),
    basket(made.items),
  ];
}

function rows({ rows: page, total }) {
  const summary = page.length < total ? `${page.length} of ${counted(total, "row")}` : counted(total, "row");
  return [element("details", {}, element("summary", {}, summary), rowTable("Rows", page))];
}

function timings(header) {
  const stage = ([, name, ms]) => aside(`${name} ${Number(ms).toFixed(1)}`);
  const stages = [...header.matchAll(/([\w-]+);dur=([\d.]+)/g)].map(stage);
  return [element("details", {}, element("summary", {}, "Milliseconds by stage"), line(stages))];
}

function inspector(reply, timing, open) {
  const facts = {
    Understood: reply.commands?.filter(({ problem }) => !problem).map(command),
    Rejected: rejected(reply),
    "Why not": [...new Set(reply.acts.flatMap(({ kind }) => REFUSALS[kind] ?? []))].map((reason) => line(reason)),
    Nearest: reply.retrieved.length > 0 && entries(reply.retrieved),
    State: reply.state.service && [line(task(reply.state), pairs(reply.state.slots)), basket(reply.state.items)],
    Call: reply.api_call && call(reply),
    Rows: reply.api_result?.rows.length > 0 && rows(reply.api_result),
    Said: acts(reply.acts),
    Time: timing && timings(timing),
  };
  const shown = Object.entries(facts).filter(([, content]) => content?.length);
  return element(
    "details",
    { className: "inspector", open },
    element("summary", {}, `Turn ${reply.turn}: how it was answered`),
    element(
      "dl",
      {},
      shown.map(([name, content]) => [element("dt", {}, name), element("dd", {}, content)]),
    ),
  );
}

export function turnView({ text, reply, timing, folded }) {
  const exchange = box(
    "exchange",
    text && bubble("user", highlighted(text, reply.spans)),
    bubble("assistant", reply.response),
    reply.handoff && chip("Asked for a person", "unknown"),
  );
  return element("li", { className: "turn" }, exchange, inspector(reply, timing, WIDE.matches && !folded));
}
