import { admin, listServices, servicePath } from "./api.js";
import { box, button, chip, element, empty, field, fill, heading, hint, link, select, tick } from "./dom.js";
import { href } from "./navigation.js";
import { attempt, formDialog, toast } from "./notices.js";
import { counted, daysAgo, jobTitle, PERIODS } from "./words.js";

const SHOWN_WORDINGS = 6;
const EXAMPLE_CHARS = 500;
const ANSWERS = "Answers";
const REASONS = {
  refused: "Refused",
  not_understood: "Not understood",
  unanswered: "No answer",
  handed_off: "Handed off",
};

const asExamples = (texts) => texts.map((text) => Array.from(text.trim()).slice(0, EXAMPLE_CHARS).join(""));
const named = (services) => services.map(({ service_name: name }) => [name, name]);

const teach = (texts, { service, intent, question }) =>
  admin("POST", servicePath(service, "examples"), { json: { examples: asExamples(texts), intent, question } });

async function chooseMeaning(texts, likely, done) {
  const services = await listServices();
  if (!services.length) throw new Error("There are no services yet.");
  const [service, meaning] = [select(named(services), likely), select([], "", { required: true })];
  let meanings = [];
  const show = async () => {
    const name = service.value;
    fill(meaning);
    const { intents, answers } = await admin("GET", servicePath(name));
    if (name !== service.value) return;
    const jobs = intents.map((intent) => ({ service: name, intent: intent.name, title: jobTitle(intent) }));
    meanings = [...jobs, ...answers.map(({ question }) => ({ service: name, question, title: question }))];
    fill(
      meaning,
      meanings.map(({ title }, place) => new Option(title, place)),
    );
  };
  service.onchange = () => attempt(show)();
  await show();
  const save = async () => {
    await teach(texts, meanings[meaning.value]);
    await done(`Learned as “${meanings[meaning.value].title}”.`);
  };
  formDialog("What does it mean?", "Teach it", save, [
    element("q", {}, texts[0]),
    field("Service", service),
    field("Job or answer", meaning),
  ]);
}

async function writeAnswer(texts, likely, done) {
  const services = await listServices();
  const [first, ...others] = asExamples(texts);
  const spare = services.some(({ service_name: name }) => name === ANSWERS)
    ? []
    : [[ANSWERS, `A new service, ${ANSWERS}`]];
  const home = services.find((known) => known.live_answers)?.service_name ?? likely ?? ANSWERS;
  const service = select([...named(services), ...spare], home);
  const question = element("input", { value: first, required: true, maxLength: EXAMPLE_CHARS });
  const answer = element("textarea", { required: true, autofocus: true });
  const save = async () => {
    const name = service.value;
    const json = {
      question: question.value,
      answer: answer.value,
      examples: question.value === first ? others : [first, ...others],
    };
    const known = await admin("GET", servicePath(name)).catch((error) =>
      error.status === 404 ? null : Promise.reject(error),
    );
    const key = (text) =>
      text
        .toLowerCase()
        .replace(/\s+/g, " ")
        .trim()
        .replace(/[?.! ]+$/, "");
    if (known?.answers.some((old) => key(old.question) === key(json.question)))
      throw new Error(`${name} already has an answer to that question. Change it under Edit.`);
    if (known) await admin("PUT", servicePath(name, "answers"), { json, revision: known.revision });
    else
      await admin("PUT", servicePath(name), {
        json: { service_name: name, description: "Answers to common questions", answers: [json] },
      });
    await done(known?.enabled === false ? `The answer is saved, but ${name} is not live.` : "The answer is live.");
  };
  const help = "Customers may be shown this, so take out anything personal.";
  formDialog("Write an answer", "Save", save, [
    field("Question", question, help),
    field("Answer", answer, "It is given word for word."),
    field("Keep it in", service),
  ]);
}

function groupCard({ count, messages, nearest }, reload) {
  const shown = messages.slice(0, SHOWN_WORDINGS);
  const ticked = new Set(shown);
  const likely = nearest?.service ?? messages[0].service;
  const dismiss = async (texts, message) => {
    await admin("POST", "misses/dismiss", { json: { messages: texts } });
    await reload();
    toast(message);
  };
  const onTicked = (action) =>
    attempt(() => {
      const texts = shown.filter((message) => ticked.has(message)).map(({ text }) => text);
      if (!texts.length) throw new Error("Tick a message first.");
      return action(texts, (message) => dismiss(texts, message));
    });
  const wording = (message) =>
    box(
      "row spread",
      tick(element("span", { dir: "auto" }, message.text), true, (on) =>
        on ? ticked.add(message) : ticked.delete(message),
      ),
      hint(
        message.count > 1 && `${message.count.toLocaleString("en")} times · `,
        link(href("conversations", message.session_id), "Conversation"),
      ),
    );
  const title = nearest && (nearest.question ?? jobTitle({ name: nearest.intent, description: nearest.description }));
  const reasons = [...new Set(messages.map(({ reason }) => reason))].map((reason) =>
    chip(REASONS[reason], reason === "handed_off" ? "unknown" : ""),
  );
  return element(
    "li",
    { className: "card stack close" },
    box("row", element("h3", {}, count === 1 ? "Said once" : `Said ${counted(count, "time")}`), reasons),
    shown.map(wording),
    messages.length > shown.length && hint(`and ${counted(messages.length - shown.length, "more wording")}`),
    box(
      "row",
      nearest &&
        button(
          `Teach it as “${title}”`,
          onTicked((texts, done) => teach(texts, nearest).then(() => done(`Learned as “${title}”.`))),
          { className: "suggested" },
        ),
      button(
        nearest ? "Teach it as something else" : "Teach it what this means",
        onTicked((texts, done) => chooseMeaning(texts, likely, done)),
      ),
      button(
        "Write an answer",
        onTicked((texts, done) => writeAnswer(texts, likely, done)),
      ),
      button(
        "Dismiss",
        onTicked((texts, done) => done("Dismissed. It comes back if it is missed again.")),
      ),
    ),
  );
}

export async function missedView() {
  const [period, reason] = [select(PERIODS, ""), select([["", "All"], ...Object.entries(REASONS)], "")];
  const list = box("stack");
  let loads = 0;
  const reload = async () => {
    const ticket = ++loads;
    const { items, complete } = await admin("GET", "misses", {
      query: { since: daysAgo(period.value), reason: reason.value },
    });
    if (ticket !== loads) return;
    const groups = items.length
      ? element(
          "ol",
          { className: "stack" },
          items.map((group) => groupCard(group, reload)),
        )
      : empty("Nothing was missed.");
    fill(
      list,
      groups,
      !complete &&
        hint("Only the most frequent and the latest wordings are counted. Choose a shorter period to see others."),
    );
  };
  await reload();
  const filters = box("filters", field("Period", period), field("Reason", reason));
  filters.onchange = () => attempt(reload)();
  const about = element(
    "p",
    {},
    "What customers said and the assistant could not help with, the most frequent first. Teach it here, and it knows from the next message.",
  );
  return box("page", heading("Missed"), about, filters, list);
}
