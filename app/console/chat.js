import { isSignedIn, listServices } from "./api.js";
import { Conversation } from "./conversation.js";
import { box, element, link } from "./dom.js";
import { mayEnd, starter, talk } from "./talk.js";

const DEMO_STARTERS = {
  Restaurants: "Find me an Italian restaurant in Boston",
  Trains: "I need a train from New York to Washington tomorrow",
};

const conversation = new Conversation();

const welcome = (send) =>
  box(
    "welcome",
    element("h3", {}, "Talk to your assistant"),
    element(
      "p",
      {},
      "This is what your customers get, so bookings made here are real. To add your own spreadsheet, go to ",
      link("#services", "Services"),
      ".",
    ),
    element(
      "div",
      { className: "chips", role: "group", ariaLabel: "Examples" },
      starter("What can you do?", send),
      Object.entries(DEMO_STARTERS).map(([name, text]) => starter(text, send, { name })),
    ),
  );

let view;

/** Only an owner who is signed in can be told which services there are. */
async function hideStaleStarters() {
  const services = isSignedIn() && (await listServices().catch(() => null));
  for (const offer of services ? view.querySelectorAll(".welcome button[name]") : []) {
    offer.hidden = !services.some((service) => service.enabled && service.service_name === offer.name);
  }
}

/** Built once, so that a turn under way and a half-typed message outlast a visit to another page. */
export function chatView() {
  if (!view) {
    const { node, arrive } = talk(conversation, welcome);
    view = box("fills", element("h2", { className: "unseen" }, "Chat"), node);
    view.addEventListener("shown", arrive);
    view.addEventListener("shown", hideStaleStarters);
  }
  return view;
}

export const mayEndChat = () => mayEnd(conversation);
