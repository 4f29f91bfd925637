import { admin, listServices } from "./api.js";
import { box, button, chip, element, field, fill, heading, hint, link, pairs, select, table } from "./dom.js";
import { go, href } from "./navigation.js";
import { ask, attempt } from "./notices.js";
import { pager, serviceFilter } from "./paging.js";
import { turnView } from "./turn.js";
import { counted, daysAgo, PERIODS, when } from "./words.js";

const SHOWN_SERVICES = 8;
const OUTCOMES = {
  completed: ["Booked or sent", "ok"],
  answered: ["Answered", "ok"],
  unfinished: ["Unfinished"],
  missed: ["Missed", "failed"],
  failed: ["Failed", "failed"],
  handed_off: ["Handed off", "unknown"],
};

const share = (rate) =>
  box("share", element("meter", { value: rate, ariaHidden: "true" }), `${Math.round(rate * 100)}%`);

function rateTable(rates, service) {
  const line = (rate) => [
    rate.service ?? element("strong", {}, "All"),
    rate.conversations.toLocaleString("en"),
    share(rate.completion_rate),
    share(rate.handoff_rate),
  ];
  const shown = rates.filter((rate, place) => (service ? rate.service === service : place <= SHOWN_SERVICES));
  return [
    shown.length > 0 &&
      table("Rates by service", ["Service", "Total", "Completed", "Handed off"], shown.map(line), "rates"),
    !service && rates.length > shown.length && hint("These are the busiest. Choose a service to see any other."),
  ];
}

const sessionLine = (session) => [
  when(session.started_at),
  box(
    "what",
    link(href("conversations", session.session_id), session.opening),
    hint([...session.services, counted(session.turns, "message")].join(" · ")),
  ),
  chip(...OUTCOMES[session.outcome]),
];

export async function conversationsView() {
  const [period, service] = [select(PERIODS, ""), serviceFilter(await listServices())];
  const outcome = select([["", "All"], ...Object.entries(OUTCOMES).map(([value, [text]]) => [value, text])], "");
  const query = () => ({ since: daysAgo(period.value), service: service.value, outcome: outcome.value });
  const render = (items) =>
    table("Conversations", ["Began", "First message", "Outcome"], items.map(sessionLine), "records");
  const rates = box("stack");
  let loads = 0;
  const showRates = async () => {
    const ticket = ++loads;
    const { items } = await admin("GET", "rates", { query: { since: query().since } });
    if (ticket === loads) fill(rates, rateTable(items, service.value));
  };
  const [list] = await Promise.all([pager("sessions", query, render, "No conversations."), showRates()]);
  const filters = box("filters", field("Period", period), field("Service", service), field("Outcome", outcome));
  filters.onchange = () => {
    list.restart();
    attempt(showRates)();
  };
  return box("page", heading("Conversations"), filters, rates, list.node);
}

export async function transcriptView(id) {
  const path = `sessions/${encodeURIComponent(id)}`;
  const { turns, context, items } = await admin("GET", path, { query: { limit: 1 } }).catch((error) => {
    throw error.status === 404
      ? new Error("This conversation has been erased, or is older than conversations are kept.")
      : error;
  });
  const render = (page) =>
    element(
      "ol",
      { className: "turns" },
      page.map((turn) => turnView({ text: turn.text, reply: turn, folded: true })),
    );
  const list = await pager(path, () => ({}), render, "It has no messages.");
  const erase = async () => {
    if (
      !(await ask(
        "Erase this conversation?",
        "Its messages cannot be brought back. Its bookings and transactions stay.",
        "Erase",
      ))
    )
      return;
    await admin("DELETE", path);
    await go("#conversations", "The conversation is erased.");
  };
  const facts = box(
    "line",
    hint([items[0] && when(items[0].at), counted(turns, "message")].filter(Boolean).join(" · ")),
    pairs(context),
  );
  return box(
    "page",
    heading("Conversation", button("Erase", attempt(erase), { className: "danger" })),
    facts,
    list.node,
  );
}
