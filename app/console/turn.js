import { counted, element, table } from "./dom.js";

const SHOWN_ENTRIES = 3;
const WIDE = matchMedia("(min-width: 56rem)");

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

const values = (slots) =>
  Object.entries(slots).map(([slot, value]) => element("span", { className: "pair" }, element("i", {}, slot), " ", value));

const task = ({ service, intent }) => element("strong", {}, [service, intent].filter(Boolean).join(" › "));

function entries(retrieved) {
  const lines = retrieved.map(({ service, intent, slot, text, score }) =>
    element(
      "li",
      { title: text },
      element("meter", { value: score, ariaHidden: "true" }),
      element("span", { className: "score" }, score.toFixed(2)),
      element("span", {}, [service, intent, slot].filter(Boolean).join(" › ")),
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
  const bounds = (made.bounds ?? []).map(({ slot, operator, value }) => values({ [slot]: `${operator} ${value}` }));
  const order = made.order ? values({ [made.order.slot]: made.order.descending ? "highest first" : "lowest first" }) : [];
  const status = element("span", { className: `status ${result.status}` }, result.reason?.replace("_", " ") ?? result.status);
  return [task(made), status, ...values(made.parameters), ...bounds.flat(), ...order];
}

function rows({ rows: page, total }) {
  const summary = page.length < total ? `${page.length} of ${counted(total, "row")}` : counted(total, "row");
  return [element("details", { className: "rows" }, element("summary", {}, summary), table(page, "Rows"))];
}

function timings(header) {
  const stages = [...header.matchAll(/([\w-]+);dur=([\d.]+)/g)].map(([, stage, ms]) => [stage, Number(ms).toFixed(1)]);
  return stages.map(([stage, ms]) => element("span", { className: "timing" }, `${stage} `, element("b", {}, ms)));
}

function inspector(reply, serverTiming) {
  const facts = {
    Retrieved: reply.retrieved.length > 0 && entries(reply.retrieved),
    State: reply.state.service && [task(reply.state), ...values(reply.state.slots)],
    Call: reply.api_call && call(reply),
    Rows: reply.api_result?.rows.length > 0 && rows(reply.api_result),
    Acts: [...new Set(reply.acts.map(({ kind }) => kind))].map((kind) => element("code", {}, kind)),
    "Time, ms": timings(serverTiming),
  };
  const shown = Object.entries(facts).filter(([, content]) => content?.length);
  return element(
    "details",
    { className: "inspector card", open: WIDE.matches },
    element("summary", {}, `Turn ${reply.turn} · cache version ${reply.cache_version}`),
    element("dl", {}, shown.flatMap(([name, content]) => [element("dt", {}, name), element("dd", {}, content)])),
  );
}

export function turnView(text, reply, serverTiming) {
  return element(
    "li",
    { className: "turn" },
    element(
      "div",
      { className: "exchange" },
      element("p", { className: "bubble user", dir: "auto" }, highlighted(text, reply.spans)),
      element("p", { className: "bubble assistant", dir: "auto" }, reply.response),
      reply.handoff && element("span", { className: "status unknown" }, "handoff requested"),
    ),
    inspector(reply, serverTiming),
  );
}
