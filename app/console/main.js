import { ADMIN_TOKEN, API_KEY } from "./api.js";
import { showCache } from "./cache.js";
import "./chat.js";
import { byId } from "./dom.js";
import "./upload.js";

function showView() {
  const current = location.hash === "#cache" ? "cache" : "chat";
  for (const view of document.querySelectorAll(".view")) view.hidden = view.id !== current;
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.hash === `#${current}` ? "page" : null;
  if (current === "cache") showCache();
  else byId("message").focus();
}

byId("open-keys").onclick = () => {
  for (const { id } of [ADMIN_TOKEN, API_KEY]) byId(id).value = sessionStorage.getItem(id) ?? "";
  byId("keys").showModal();
};
byId("keys").onsubmit = () => {
  for (const { id } of [ADMIN_TOKEN, API_KEY]) sessionStorage.setItem(id, byId(id).value.trim());
  showView();
};
for (const button of document.querySelectorAll("[data-close]")) button.onclick = () => button.closest("dialog").close();

addEventListener("hashchange", showView);
showView();
