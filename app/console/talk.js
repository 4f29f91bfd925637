import { box, button, element, fill } from "./dom.js";
import { ask, notice, notify } from "./notices.js";
import { signInDialog } from "./signin.js";
import { bubble, turnView } from "./turn.js";

const SLOW_MS = 4000;
const READING_MS = 700;

export const mayEnd = async (conversation) =>
  !conversation.pending?.session_id ||
  ask(
    "Leave this conversation?",
    "Your last message has had no answer, and it may have gone through. Stay and press Retry to find out.",
    "Leave",
    "Stay",
  );

/** The second click of a double click must not answer a question that has only just appeared. */
export const starter = (text, send, properties) => button(text, (event) => event.detail < 2 && send(text), properties);

/** A conversation with its message box. `welcome` is given a function that sends a message. */
export function talk(conversation, welcome) {
  const [turns, waiting, problem] = [element("ol", { className: "turns" }), box("turn"), notice()];
  const suggestions = element("div", { className: "chips", role: "group", ariaLabel: "Suggested answers" });
  const spoken = element("p", { className: "unseen", role: "status" });
  const input = element("input", {
    id: "message",
    ariaLabel: "Message",
    placeholder: "Type a message",
    autocomplete: "off",
    required: true,
  });
  const retry = button(
    "Retry",
    () => {
      input.focus();
      settle();
    },
    { hidden: true },
  );
  const intro = welcome((text) => send(text));
  let sending;

  function show() {
    const { pending, latest } = conversation;
    for (const turn of conversation.turns.slice(turns.children.length)) {
      // With only the latest one open, the conversation still reads as one.
      turns.lastElementChild?.querySelector(".inspector").removeAttribute("open");
      turns.append(turnView(turn));
    }
    fill(waiting, pending && box("exchange", bubble("user pending", pending.text)));
    [waiting.hidden, intro.hidden] = [!pending, Boolean(pending) || turns.children.length > 0];
    const offers = (pending ? [] : (latest?.suggestions ?? [])).map((text) => starter(text, send, { disabled: true }));
    fill(suggestions, offers);
    const isReadBack = latest?.acts.some(({ kind }) => kind === "confirm");
    setTimeout(() => offers.forEach((offered) => (offered.disabled = false)), isReadBack ? READING_MS : 0);
    (pending ? waiting : turns.lastElementChild)?.scrollIntoView();
  }

  function report(text, isError) {
    notify(problem, text, isError);
    retry.hidden = !text || !conversation.pending;
  }

  async function settle() {
    sending?.abort();
    const { signal } = (sending = new AbortController());
    const { text } = conversation.pending;
    const slow = setTimeout(
      () => signal.aborted || report("Still waiting for an answer. Retry is safe: your message will not run twice."),
      SLOW_MS,
    );
    report();
    show();
    const error = await conversation.settle(signal).catch((caught) => caught);
    clearTimeout(slow);
    if (signal.aborted) return;
    if (!error) {
      report();
      spoken.textContent = conversation.latest.response;
    } else if (conversation.pending) {
      report(`${error.message} Press Retry to see what became of your message. It will not run twice.`, true);
      if (error.status === 401 && input.isConnected) signInDialog(() => void settle());
    } else {
      report(input.value ? `${error.message}\nNot sent: ${text}` : error.message, true);
      input.value ||= text;
    }
    show();
  }

  function send(text) {
    input.focus();
    // What comes next depends on an answer that has not been seen, so it stays in the box until then.
    if (conversation.pending) {
      if (!retry.hidden) settle();
      return;
    }
    if (!text.trim()) return;
    if (input.value === text) input.value = "";
    conversation.begin(text);
    settle();
  }

  async function restart() {
    if (!(await mayEnd(conversation))) return;
    sending?.abort();
    conversation.restart();
    fill(turns);
    report();
    show();
    input.focus();
  }

  const onsubmit = (event) => {
    event.preventDefault();
    send(input.value);
  };
  const composer = element(
    "form",
    { className: "composer", onsubmit },
    input,
    element("button", { className: "primary" }, "Send"),
    button("New chat", restart),
  );
  const node = box(
    "talk",
    box("transcript", intro, turns, waiting),
    box("dock", box("trouble", problem, retry), suggestions, composer, spoken),
  );
  if (conversation.pending) settle();
  return {
    node,
    arrive: () => {
      show();
      input.focus({ preventScroll: true });
    },
  };
}
