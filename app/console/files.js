import { button, element } from "./dom.js";

export const MEDIA_TYPES = {
  csv: "text/csv",
  tsv: "text/tab-separated-values",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  json: "application/json",
  yaml: "application/yaml",
  yml: "application/yaml",
};
const DEFINING = ["service_name", "inputSchema", "input_schema", "function", "parameters"];

/** A browser refuses to read a file that was saved again after it was chosen. */
export const contents = (file) =>
  file.arrayBuffer().catch(() => {
    throw Object.assign(new Error(`${file.name} has changed since you chose it. Choose it again.`), { isStale: true });
  });

export async function kindOf(file, type) {
  if (!type) throw new Error(`${file.name} is not an Excel (.xlsx), CSV, TSV, JSON or YAML file.`);
  if (!type.endsWith("json")) return type.endsWith("yaml") ? "definition" : "table";
  const parsed = await new Response(await contents(file)).json().catch(() => null);
  const isRow = (item) => item && !DEFINING.some((key) => Object.hasOwn(item, key));
  return Array.isArray(parsed) && parsed.every(isRow) ? "rows" : "definition";
}

export function filePicker(text, take, properties) {
  const accept = Object.keys(MEDIA_TYPES)
    .map((ending) => `.${ending}`)
    .join();
  const input = element("input", { type: "file", accept, hidden: true });
  input.onchange = () => {
    const [file] = input.files;
    // Otherwise, choosing the same file again after mending it would not count as a change.
    input.value = "";
    if (file) take(file);
  };
  return [input, button(text, () => input.click(), properties)];
}
