import { bookingsView, transactionsView } from "./bookings.js";
import { chatView, mayEndChat } from "./chat.js";
import { conversationsView, transcriptView } from "./conversations.js";
import { byId } from "./dom.js";
import { missedView } from "./missed.js";
import { guardUnsaved, mayLeave, refresh, route } from "./navigation.js";
import { serviceView } from "./service.js";
import { servicesView } from "./services.js";
import { hasKeys, showAccount, signInDialog, signOut } from "./signin.js";

byId("account").onclick = async () => {
  if (!hasKeys()) return signInDialog(refresh);
  if (!(await mayLeave()) || !(await mayEndChat())) return;
  guardUnsaved(() => false);
  signOut();
};
// A file that misses its mark would make the browser leave the page for it.
for (const type of ["dragover", "drop"])
  addEventListener(type, (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());

showAccount();
route({
  chat: chatView,
  services: (name, tab) => (name ? serviceView(name, tab) : servicesView()),
  bookings: bookingsView,
  transactions: transactionsView,
  conversations: (id) => (id ? transcriptView(id) : conversationsView()),
  missed: missedView,
});
