import { ADMIN_TOKEN, admin, API_KEY } from "./api.js";
import { box, byId, element, field, heading } from "./dom.js";
import { attempt, formDialog, notice } from "./notices.js";

export const hasKeys = () => [ADMIN_TOKEN, API_KEY].some((name) => sessionStorage.getItem(name));

export const showAccount = () => (byId("account").textContent = hasKeys() ? "Sign out" : "Sign in");

const secretInput = () => element("input", { type: "password", autocomplete: "off", pattern: "[ -~]*" });

function keys() {
  const [token, key] = [secretInput(), secretInput()];
  const controls = [
    field(
      "Admin token",
      token,
      "The server says where to find it when it starts. It is kept until you sign out or close this tab.",
    ),
    element(
      "details",
      {},
      element("summary", {}, "I only want to chat"),
      field("API key", key, "Needed only if the server has one."),
    ),
  ];
  const keep = async () => {
    const secret = token.value.trim();
    if (!secret && !key.value.trim()) throw new Error("Paste the admin token.");
    if (secret) {
      await admin("GET", "cache/edits", { secret, query: { limit: 1 } }).catch((error) => {
        throw error.status === 401 ? new Error("That is not this server's admin token.") : error;
      });
    }
    sessionStorage.setItem(ADMIN_TOKEN, secret);
    sessionStorage.setItem(API_KEY, key.value.trim());
    showAccount();
  };
  return { controls, keep };
}

export function signInDialog(then) {
  const { controls, keep } = keys();
  formDialog("Sign in", "Sign in", () => keep().then(then), controls);
}

export function signInPage(then) {
  const [{ controls, keep }, problem] = [keys(), notice()];
  const onsubmit = attempt(() => keep().then(then), problem);
  const form = element(
    "form",
    { className: "card stack", onsubmit },
    controls[0],
    problem,
    box("row", element("button", { className: "primary" }, "Sign in")),
  );
  return box("page narrow", heading("Sign in"), form);
}

/** Loading the page afresh leaves nothing on the screen or in memory. */
export function signOut() {
  sessionStorage.clear();
  byId("view").replaceChildren();
  history.replaceState(null, "", location.pathname);
  location.reload();
}
