import { admin, servicePath } from "./api.js";
import { change } from "./cache.js";
import { byId, counted } from "./dom.js";

const MEDIA_TYPES = {
  csv: "text/csv",
  tsv: "text/tab-separated-values",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  json: "application/json",
};

const form = byId("drop");
const picker = byId("file");

const listed = (title, names) => (names?.length ? `\n${title}: ${names.join(", ")}` : "");

async function loadRows(method, service, options) {
  if (!service) throw new Error("Name the service that the rows belong to.");
  const reading = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
  const { data } = await admin(method, `${servicePath(service, "rows")}?${reading}`, options);
  return (
    `Loaded ${counted(data.loaded, "row")}. ${service} now has ${counted(data.total, "row")}.` +
    listed("Slots with no column", data.slots_without_column) +
    listed("Columns that match no slot", data.unused_columns) +
    listed("Lines that are not rows", data.skipped_lines)
  );
}

async function importSchemas(service, options) {
  const { data } = await admin("POST", `cache/import${service && `?${new URLSearchParams({ service })}`}`, options);
  const unmapped = data.unmapped.map(({ tool, parameter, reason }) => `Not mapped: ${tool}${parameter ? `.${parameter}` : ""}: ${reason}`);
  return [`Imported ${data.services.map((imported) => imported.service_name).join(", ")}.`, ...unmapped].join("\n");
}

async function load(file) {
  const mediaType = MEDIA_TYPES[file.name.split(".").pop().toLowerCase()];
  if (!mediaType) throw new Error(`${file.name} is not a CSV, TSV, xlsx or JSON file.`);
  const options = { body: file, headers: { "Content-Type": mediaType } };
  const [kind, service] = [byId("load-as").value, byId("target").value.trim()];
  const report = await (kind === "import" ? importSchemas(service, options) : loadRows(kind === "replace" ? "PUT" : "POST", service, options));
  // One file's date order must not be applied, unseen, to the next.
  form.reset();
  return report;
}

form.onsubmit = async (event) => {
  event.preventDefault();
  // A second press would append the same rows twice.
  if (form.ariaBusy === "true") return;
  form.ariaBusy = "true";
  await change(() => load(picker.files[0]));
  form.ariaBusy = "false";
};

// The whole view takes a drop, since a near miss would make the browser leave the page for the file.
const view = byId("cache");
view.ondragover = (event) => {
  event.preventDefault();
  form.classList.add("over");
};
view.ondragleave = () => form.classList.remove("over");
view.ondrop = (event) => {
  event.preventDefault();
  form.classList.remove("over");
  const { files } = event.dataTransfer;
  if (files.length > 1) change(() => Promise.reject(new Error("Drop one file at a time.")));
  if (files.length !== 1) return;
  picker.files = files;
  byId("target").focus();
};
