import { Conversation } from "./conversation.js";
import { box, button, element, link } from "./dom.js";
import { mayEnd, talk } from "./talk.js";

const STARTERS = ["What can you do?", "Find me an Italian restaurant in Boston", "I need a train from New York to Washington tomorrow"];

const conversation = new Conversation();

const welcome = (send) =>
  box(
    "welcome",
    element("h3", {}, "Talk to your assistant"),
    element("p", {}, "This is what your customers get, so bookings made here are real. To add your own spreadsheet, go to ", link("#services", "Services"), "."),
    element("div", { className: "chips", role: "group", ariaLabel: "Examples for the demo services" }, STARTERS.map((text) => button(text, (event) => event.detail < 2 && send(text)))),
  );

let view;

/** Built once, so that a turn under way and a half-typed message outlast a visit to another page. */
export function chatView() {
  if (!view) {
    const { node, arrive } = talk(conversation, welcome);
    view = box("fills", element("h2", { className: "unseen" }, "Chat"), node);
    view.addEventListener("shown", arrive);
  }
  return view;
}

export const mayEndChat = () => mayEnd(conversation);
