import { admin, download, listServices } from "./api.js";
import { box, button, chip, element, field, heading, hint, link, pairs, select, table, tabs } from "./dom.js";
import { href } from "./navigation.js";
import { ask, attempt, toast } from "./notices.js";
import { pager, serviceFilter } from "./paging.js";
import { capitalised, during, spaced, when } from "./words.js";

const TABS = [
  ["#bookings", "Bookings"],
  ["#transactions", "Transactions"],
];
const BOOKING_STATUS = { confirmed: ["Confirmed", "ok"], cancelled: ["Cancelled"] };
const TRANSACTION_STATUS = {
  ok: ["Went through", "ok"],
  failed: ["Failed", "failed"],
  unknown: ["Not known", "unknown"],
};

const worded = (values) =>
  pairs(Object.fromEntries(Object.entries(values).map(([name, value]) => [spaced(name), value])));

const what = ({ service, intent, parameters, items = [], message }) =>
  box(
    "what",
    element("strong", {}, `${service}: ${spaced(intent)}`),
    [parameters, ...items].map((values) => box("line", worded(values))),
    message && hint(message),
  );

const conversation = ({ session_id: id }) => link(href("conversations", id), "Conversation");

/** `line` is given an entry, and a function that changes its status once the owner has agreed. */
async function listView({ path, statuses, dayLabel, byDay, columns, line }) {
  const service = serviceFilter(await listServices());
  const status = select([["", "All"], ...Object.entries(statuses).map(([value, [text]]) => [value, text])], "");
  const day = element("input", { type: "date" });
  const query = () => ({ service: service.value, status: status.value, newest: true, ...byDay(day.value) });
  const change = (key, to, question, done) =>
    attempt(async () => {
      if (!(await ask(...question))) return;
      await admin("PATCH", `${path}/${encodeURIComponent(key)}`, { json: { status: to } }).finally(list.reload);
      toast(done);
    });
  const render = (items) =>
    table(
      capitalised(path),
      columns,
      items.map((entry) => line(entry, change)),
      "records",
    );
  const list = await pager(path, query, render, `No ${path}.`);
  const filters = box(
    "filters",
    field(dayLabel, day),
    field("Status", status),
    field("Service", service),
    button(
      "Download CSV",
      attempt(() => download(path, query(), path)),
    ),
  );
  filters.onchange = list.restart;
  return box("page", heading(capitalised(path)), tabs("Records", TABS, `#${path}`), filters, list.node);
}

const dayOf = (day) =>
  new Date(`${day}T00:00`).toLocaleDateString("en-GB", {
    weekday: "short",
    day: "numeric",
    month: "short",
    year: "numeric",
  });

export const bookingsView = () =>
  listView({
    path: "bookings",
    statuses: BOOKING_STATUS,
    dayLabel: "For the day",
    byDay: (day) => ({ day }),
    columns: ["Day", "Booking", "Status", "Actions"],
    line: (booking, change) => {
      const { reference, status } = booking;
      const question = [
        `Cancel booking ${reference}?`,
        "Its place or stock becomes free again. The customer is not told.",
        "Cancel booking",
        "Keep it",
      ];
      const cancel = button("Cancel", change(reference, "cancelled", question, `${reference} is cancelled.`), {
        className: "danger",
        ariaLabel: `Cancel ${reference}`,
      });
      return [
        [dayOf(booking.day), hint(element("code", {}, reference))],
        what(booking),
        chip(...BOOKING_STATUS[status]),
        box("row", conversation(booking), status === "confirmed" && cancel),
      ];
    },
  });

export const transactionsView = () =>
  listView({
    path: "transactions",
    statuses: TRANSACTION_STATUS,
    dayLabel: "Made on",
    byDay: during,
    columns: ["When", "Transaction", "Status", "Actions"],
    line: (entry, change) => {
      const detail = `Check in your own system first, where its key is ${entry.idempotency_key}. This cannot be changed afterwards.`;
      const settle = (to, words) =>
        button(
          `It ${words}`,
          change(
            entry.idempotency_key,
            to,
            [`Record that it ${words}?`, detail, "Record it"],
            `Recorded that it ${words}.`,
          ),
        );
      const actions = entry.status === "unknown" && [settle("ok", "went through"), settle("failed", "failed")];
      const status = chip(...(TRANSACTION_STATUS[entry.status] ?? [entry.status]));
      return [
        [when(entry.at), entry.reference && hint(element("code", {}, entry.reference))],
        what(entry),
        status,
        box("row", conversation(entry), actions),
      ];
    },
  });
