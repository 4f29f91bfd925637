export const byId = (id) => document.getElementById(id);

const shown = (children) =>
  children.flat(Infinity).filter((child) => child instanceof Node || typeof child === "string");

/** Strings among the children become text nodes, so nothing is ever parsed as markup. False and null are left out. */
export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...shown(children));
  return node;
}

export const fill = (node, ...children) => node.replaceChildren(...shown(children));

export const box = (className, ...children) => element("div", { className }, children);
export const hint = (...children) => element("p", { className: "hint" }, children);
export const chip = (text, tone = "") => element("span", { className: `status ${tone}` }, text);
export const link = (href, ...children) => element("a", { href }, children);
export const button = (text, onclick, properties) =>
  element("button", { type: "button", onclick, ...properties }, text);
export const bullets = (items) =>
  items.length > 0 &&
  element(
    "ul",
    { className: "bullets" },
    items.map((item) => element("li", {}, item)),
  );
export const heading = (title, ...rest) => box("heading", element("h2", { tabIndex: -1 }, title), rest);
export const card = (title, ...children) =>
  element("section", { className: "card stack" }, element("h3", {}, title), children);
export const empty = (text) => element("p", { className: "empty" }, text);

export const pairs = (values) =>
  Object.entries(values).map(([name, value]) =>
    element("span", { className: "pair" }, element("i", {}, name), " ", [value].flat().join(", ")),
  );

let fields = 0;

export function field(label, control, help) {
  control.id ||= `field-${++fields}`;
  if (help) control.setAttribute("aria-describedby", `${control.id}-help`);
  return box(
    "field",
    element("label", { htmlFor: control.id }, label),
    control,
    help && element("p", { className: "hint", id: `${control.id}-help` }, help),
  );
}

/** `options` are pairs of a value and its text. */
export const select = (options, chosen, properties) =>
  element(
    "select",
    properties,
    options.map(([value, text]) => new Option(text, value, false, value === chosen)),
  );

export const tick = (label, checked, onchange, properties) =>
  element(
    "label",
    { className: "tick" },
    element("input", {
      type: "checkbox",
      checked,
      onchange: ({ target }) => onchange?.(target.checked),
      ...properties,
    }),
    label,
  );

export const tabs = (label, links, current) =>
  element(
    "nav",
    { className: "tabs", ariaLabel: label },
    links.map(([href, text]) => element("a", { href, ariaCurrent: href === current ? "page" : null }, text)),
  );

export function table(label, columns, rows, className = "") {
  const line = (tag, cells) =>
    element(
      "tr",
      {},
      cells.map((cell) => element(tag, {}, cell)),
    );
  return element(
    "div",
    { className: `table ${className}`, tabIndex: 0, role: "group", ariaLabel: label },
    element(
      "table",
      {},
      element("thead", {}, line("th", columns)),
      element(
        "tbody",
        {},
        rows.map((cells) => line("td", cells)),
      ),
    ),
  );
}

export function rowTable(label, rows, title = (name) => name) {
  const columns = [...new Set(rows.flatMap(Object.keys))];
  return table(
    label,
    columns.map(title),
    rows.map((row) => columns.map((name) => (Object.hasOwn(row, name) ? `${row[name]}` : ""))),
    "cells",
  );
}
