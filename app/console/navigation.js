import { Problem } from "./api.js";
import { box, button, byId, element, fill, heading } from "./dom.js";
import { mayDiscard, toast } from "./notices.js";
import { signInPage } from "./signin.js";

let views;
let shownHash = location.hash;
let renders = 0;
let hasUnsaved = () => false;

export const href = (...parts) => `#${parts.map(encodeURIComponent).join("/")}`;

/** Until the view is replaced, leaving it asks first whenever `test` holds. */
export const guardUnsaved = (test) => (hasUnsaved = test);

export const mayLeave = async () => !hasUnsaved() || mayDiscard();

async function build(name, parts) {
  try {
    return await views[name](...parts.map(decodeURIComponent));
  } catch (error) {
    if (error instanceof Problem && error.status === 401) return signInPage(refresh);
    return box(
      "page",
      heading("This page did not load"),
      element("p", { className: "notice error" }, error.message),
      box("row", button("Try again", refresh)),
    );
  }
}

/** Builds the view again from what the server has now. */
export async function refresh() {
  const ticket = ++renders;
  const [asked, ...parts] = shownHash.slice(1).split("/");
  const name = Object.hasOwn(views, asked) ? asked : "chat";
  const section = `#${name === "transactions" ? "bookings" : name}`;
  hasUnsaved = () => false;
  byId("view").ariaBusy = "true";
  const view = await build(name, parts);
  if (ticket !== renders) return;
  const focused = document.activeElement.id;
  fill(byId("view"), view);
  byId("view").ariaBusy = null;
  for (const tab of document.querySelectorAll(".bar a")) tab.ariaCurrent = tab.hash === section ? "page" : null;
  document.title = `${view.querySelector("h2").textContent} · Slotwise`;
  byId(focused)?.focus({ preventScroll: true });
  view.dispatchEvent(new Event("shown"));
}

async function open() {
  shownHash = location.hash;
  toast("");
  scrollTo(0, 0);
  await refresh();
  if (!byId("view").contains(document.activeElement)) byId("view").querySelector("h2")?.focus({ preventScroll: true });
}

export async function go(hash, message) {
  if (hash !== location.hash) history.pushState(null, "", hash);
  await open();
  toast(message);
}

export function route(known) {
  views = known;
  addEventListener("hashchange", async () => {
    if (await mayLeave()) open();
    else history.pushState(null, "", shownHash);
  });
  addEventListener("beforeunload", (event) => hasUnsaved() && event.preventDefault());
  refresh();
}
