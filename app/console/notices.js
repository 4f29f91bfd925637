import { box, button, byId, element } from "./dom.js";

const TOAST_MS = 8000;

export const notice = () => element("p", { className: "notice", role: "alert" });

export function notify(node, text = "", isError = false) {
  node.textContent = text;
  node.classList.toggle("error", isError);
}

let fading;

export function toast(text, isError = false) {
  notify(byId("toast"), text, isError);
  clearTimeout(fading);
  if (!isError) fading = setTimeout(() => notify(byId("toast")), TOAST_MS);
}

/** A handler that shows why its action failed, in `node` if given. Pressing again while it runs does nothing. */
export function attempt(action, node) {
  let running = false;
  return async (event) => {
    if (event?.type === "submit") event.preventDefault();
    if (running) return;
    running = true;
    event?.target.setAttribute("aria-busy", "true");
    if (node) notify(node);
    try {
      await action();
    } catch (error) {
      if (node?.isConnected) notify(node, error.message, true);
      else toast(error.message, true);
    }
    running = false;
    event?.target.removeAttribute("aria-busy");
  };
}

/** Opens a dialog, which is removed when it closes. */
export function modal(title, className, ...children) {
  const dialog = element("dialog", { className, ariaLabel: title }, box("stack", element("h2", {}, title), children));
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Resolves to whether the answer was `yes`. The safe answer has the focus. */
export function ask(question, detail, yes, no = "Cancel") {
  const agree = button(yes, (event) => event.detail < 2 && dialog.close("yes"), { className: "danger" });
  const dialog = modal(
    question,
    "",
    element("p", {}, detail),
    box(
      "actions",
      button(no, () => dialog.close()),
      agree,
    ),
  );
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));
}

export const mayDiscard = () => ask("Discard your changes?", "They have not been saved.", "Discard", "Keep editing");

/** A form in a dialog. It closes when `submit` ends without an error or `false`, and asks before it drops an edit. */
export function formDialog(title, verb, submit, children, className = "") {
  const problem = notice();
  let edited = false;
  const leave = async (event) => {
    event.preventDefault();
    if (!edited || (await mayDiscard())) dialog.close();
  };
  const onsubmit = attempt(async () => (await submit()) === false || dialog.close(), problem);
  const actions = box("actions", button("Cancel", leave), element("button", { className: "primary" }, verb));
  const oninput = ({ target }) => (edited ||= target.matches("textarea"));
  const dialog = modal(
    title,
    className,
    element("form", { className: "stack", onsubmit, oninput }, children, problem, actions),
  );
  // A browser lets a second Escape through, whatever is done about the `cancel` event.
  dialog.addEventListener("keydown", (event) => event.key === "Escape" && leave(event));
  dialog.oncancel = leave;
  return dialog;
}
