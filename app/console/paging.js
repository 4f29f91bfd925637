import { admin } from "./api.js";
import { box, button, element, empty, fill, select } from "./dom.js";
import { notice, notify } from "./notices.js";

const PAGE_ITEMS = 25;

/** A list from the API, a page at a time. `query` gives the filters, and `restart` follows a change in them. */
export async function pager(path, query, render, nothing) {
  const [content, problem, place] = [box("stack"), notice(), element("span", { className: "hint", role: "status" })];
  const [back, on] = [
    button("Previous", () => turnTo(trail.slice(0, -1))),
    button("Next", () => turnTo([...trail, next])),
  ];
  const controls = box("actions", place, back, on);
  let [trail, next, loads] = [[""], null, 0];

  async function load(cursors) {
    const ticket = ++loads;
    const page = await admin("GET", path, { query: { ...query(), cursor: cursors.at(-1), limit: PAGE_ITEMS } });
    if (ticket !== loads) return;
    [trail, next] = [cursors, page.next];
    notify(problem);
    fill(content, page.items.length ? render(page.items) : empty(nothing));
    back.disabled = trail.length === 1;
    on.disabled = !next;
    controls.hidden = back.disabled && on.disabled;
    place.textContent = `Page ${trail.length}`;
  }

  // What is on the screen would pass for the answer to the new filters.
  const turnTo = (cursors) =>
    load(cursors).catch((error) => {
      fill(content);
      notify(problem, error.message, true);
    });

  await load(trail);
  return { node: box("stack", problem, content, controls), restart: () => turnTo([""]), reload: () => turnTo(trail) };
}

export const serviceFilter = (services) =>
  select([["", "All"], ...services.map(({ service_name: name }) => [name, name])], "");
