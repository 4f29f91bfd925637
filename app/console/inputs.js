import { element, field } from "./dom.js";

export const linesOf = (text) => [
  ...new Set(
    text
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean),
  ),
];

/** These controls write to `part[key]` as the owner types. */
export const textField = (label, part, key, help, { blank = "", tag = "input", ...properties } = {}) =>
  field(
    label,
    element(tag, {
      value: part[key] ?? "",
      oninput: ({ target }) => (part[key] = target.value.trim() || blank),
      ...properties,
    }),
    help,
  );

export const linesField = (label, part, key, help, then) =>
  field(
    label,
    element("textarea", {
      value: part[key].join("\n"),
      oninput: ({ target }) => {
        part[key] = linesOf(target.value);
        then?.();
      },
    }),
    help,
  );

export const group = (legend, ...children) => element("fieldset", {}, element("legend", {}, legend), children);

export const including = (names, name, wanted) =>
  wanted ? [...new Set([...names, name])] : names.filter((other) => other !== name);

const opened = new WeakSet();

export function startOpen(part) {
  opened.add(part);
  return part;
}

/** A service may have hundreds of parts, so each one's fields are built when it is opened. */
export function fold(part, title, build) {
  const node = element("details", { className: "fold", open: opened.has(part) }, element("summary", {}, title));
  const follow = () => {
    if (node.open && node.children.length === 1) node.append(element("div", { className: "stack" }, build()));
    if (node.open) opened.add(part);
    else opened.delete(part);
  };
  node.addEventListener("toggle", follow);
  follow();
  return node;
}
