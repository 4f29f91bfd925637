export const byId = (id) => document.getElementById(id);

/** Strings among the children become text nodes, so nothing is ever parsed as markup. */
export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.flat().filter((child) => child instanceof Node || typeof child === "string"));
  return node;
}

export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export function notify(notice, text = "", isError = false) {
  notice.textContent = text;
  notice.classList.toggle("error", isError);
}

/** Runs an action, and shows in the notice either the text that it returns or why it failed. */
export async function reporting(notice, action) {
  notify(notice);
  try {
    notify(notice, await action());
  } catch (error) {
    notify(notice, error.message, true);
  }
}

export function table(rows, label) {
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const line = (tag, cells) => element("tr", {}, cells.map((cell) => element(tag, {}, cell)));
  const body = rows.map((row) => line("td", columns.map((name) => (Object.hasOwn(row, name) ? `${row[name]}` : ""))));
  return element(
    "div",
    { className: "table", tabIndex: 0, role: "region", ariaLabel: label },
    element("table", {}, element("thead", {}, line("th", columns)), element("tbody", {}, body)),
  );
}
