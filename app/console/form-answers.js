import { box, button, chip, element, fill, hint, tick } from "./dom.js";
import { fold, linesField, startOpen, textField } from "./inputs.js";
import { counted } from "./words.js";

const SHOWN_ANSWERS = 25;

export function answerList(schema) {
  const list = box("folds");
  const search = element("input", {
    type: "search",
    ariaLabel: "Search answers",
    placeholder: "Search",
    oninput: show,
    hidden: schema.answers.length <= SHOWN_ANSWERS,
  });
  search.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  const added = new Set();

  function answerFold(answer) {
    const remove = () => {
      schema.answers = schema.answers.filter((other) => other !== answer);
      show();
    };
    return fold(answer, [answer.question || "New answer", " ", !answer.enabled && chip("off", "unknown")], () => [
      textField("Question", answer, "question"),
      textField("Answer", answer, "answer", "", { tag: "textarea" }),
      linesField("Other ways to ask it", answer, "examples", "One on each line."),
      box(
        "row spread",
        tick("In use", answer.enabled, (on) => (answer.enabled = on), { role: "switch" }),
        button("Remove this answer", remove, { className: "danger" }),
      ),
    ]);
  }

  function show() {
    const wanted = search.value.trim().toLowerCase();
    const matching = schema.answers.filter(
      (answer) => !added.has(answer) && `${answer.question} ${answer.answer}`.toLowerCase().includes(wanted),
    );
    const more = matching.length - SHOWN_ANSWERS;
    const shown = [...matching.slice(0, SHOWN_ANSWERS), ...schema.answers.filter((answer) => added.has(answer))];
    fill(list, shown.map(answerFold), more > 0 && hint(`${counted(more, "more answer")}. Search to reach them.`));
  }

  function add() {
    const answer = startOpen({ question: "", answer: "", examples: [], enabled: true });
    schema.answers.push(answer);
    added.add(answer);
    show();
    list.querySelector("details:last-of-type input").focus();
  }

  show();
  return [search, list, box("row", button("Add an answer", add))];
}
