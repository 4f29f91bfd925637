import { admin, forcing, servicePath } from "./api.js";
import { box, button, card, element, fill, hint } from "./dom.js";
import { answerList } from "./form-answers.js";
import { addDetail, detailFold } from "./form-details.js";
import { addJob, jobFold } from "./form-jobs.js";
import { textField } from "./inputs.js";
import { go, guardUnsaved, href, mayLeave, refresh } from "./navigation.js";
import { attempt, notice, toast } from "./notices.js";
import { schemaOf } from "./schema.js";

const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** Edits a copy of the schema, and saves it whole. */
export function serviceForm(service) {
  const name = service.service_name;
  const [jobs, details, problem] = [box("folds"), box("folds"), notice()];
  const draft = { service, schema: schemaOf(service), newNames: new Map(), mistakes: new Map(), redraw };
  const { schema, newNames, mistakes } = draft;
  let [saved, revision] = [schemaOf(service), service.revision];

  function redraw() {
    fill(
      jobs,
      schema.intents.map((intent) => jobFold(draft, intent)),
    );
    fill(
      details,
      schema.slots.map((slot) => detailFold(draft, slot)),
    );
  }

  const isUnsaved = () => newNames.size > 0 || mistakes.size > 0 || !same(schema, saved);

  async function put() {
    try {
      return await forcing("PUT", servicePath(name), { json: schema, revision });
    } catch (error) {
      if (error.status !== 412) throw error;
      // A load of rows changes the revision too, and so does a save whose answer was lost.
      const now = await admin("GET", servicePath(name));
      if (![saved, schema].some((known) => same(schemaOf(now), known))) throw error;
      return forcing("PUT", servicePath(name), { json: schema, revision: now.revision });
    }
  }

  async function save(tab) {
    for (const mistake of mistakes.values()) throw new Error(mistake.message);
    if (!same(schema, saved)) {
      const edited = await put();
      if (!edited) return;
      [saved, revision] = [structuredClone(schema), edited.revision];
    }
    const refused = [];
    for (const [slot, newName] of newNames) {
      await admin("POST", servicePath(name, "slots", slot.name, "rename"), { json: { name: newName } }).catch(
        (error) => {
          refused.push(`${slot.name} was not renamed: ${error.message}`);
        },
      );
    }
    await (tab && !refused.length ? go(href("services", name, tab)) : refresh());
    toast([`${name} is saved.`, ...refused].join("\n"), refused.length > 0);
  }

  redraw();
  guardUnsaved(isUnsaved);
  const actions = box(
    "actions",
    button("Cancel", async () => (await mayLeave()) && go(href("services", name))),
    button(
      "Save and try it",
      attempt(() => save("try"), problem),
    ),
    element("button", { className: "primary", id: "save" }, "Save"),
  );
  return element(
    "form",
    { className: "stack", onsubmit: attempt(() => save(), problem), noValidate: true },
    card("About", textField("What is this service about?", schema, "description")),
    card(
      "Jobs",
      hint("The things that people can ask for or book."),
      jobs,
      box(
        "row",
        button("Add a job", () => addJob(draft)),
      ),
    ),
    card(
      "Details",
      hint("Your sheet's columns, and whatever else a job asks for."),
      details,
      box(
        "row",
        button("Add a detail", () => addDetail(draft)),
      ),
    ),
    card("Answers", hint("Common questions. Each answer is given word for word."), answerList(schema)),
    box("savebar", problem, actions),
  );
}
