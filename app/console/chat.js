import { API_KEY, request } from "./api.js";
import { byId, element, notify, reporting } from "./dom.js";
import { turnView } from "./turn.js";

const input = byId("message");
const notice = byId("chat-notice");

let sessionId;
let busy = false;
// Sent again under the same id, a message whose answer was lost cannot run twice.
let unanswered;

function localTime() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
}

async function takeTurn(text) {
  if (unanswered?.text !== text) unanswered = { text, turn_id: crypto.getRandomValues(new Uint32Array(2)).join("-") };
  try {
    const answer = await request(API_KEY, "POST", "turn", { json: { ...unanswered, session_id: sessionId, now: localTime() } });
    sessionId = answer.data.session_id;
    unanswered = undefined;
    return answer;
  } catch (error) {
    if (error.status !== 404) throw error;
    sessionId = undefined;
    suggest([]);
    throw new Error("This conversation has expired. Your next message starts a new one.");
  }
}

async function send(text) {
  if (busy || !text.trim()) return;
  busy = true;
  byId("composer").ariaBusy = "true";
  await reporting(notice, async () => {
    const { data: reply, headers } = await takeTurn(text);
    const view = turnView(text, reply, headers.get("Server-Timing") ?? "");
    if (input.value === text) input.value = "";
    byId("welcome").hidden = true;
    byId("turns").append(view);
    byId("spoken").textContent = reply.response;
    suggest(reply.suggestions);
    view.scrollIntoView();
  });
  busy = false;
  byId("composer").ariaBusy = "false";
  input.focus();
}

function suggest(answers) {
  const buttons = answers.map((text) => element("button", { type: "button", onclick: () => send(text) }, text));
  byId("suggestions").replaceChildren(...buttons);
}

byId("composer").onsubmit = (event) => {
  event.preventDefault();
  send(input.value);
};
byId("restart").onclick = () => {
  if (busy) return;
  sessionId = unanswered = undefined;
  byId("turns").replaceChildren();
  byId("welcome").hidden = false;
  suggest([]);
  notify(notice);
  input.focus();
};
for (const button of byId("starters").children) button.onclick = () => send(button.textContent);
