/* Keeps the keyboard's place when the control that had the focus goes, as an accepted offer does. */
import { byId } from "./dom.js";

/** @type {Element | undefined} */
let lastFocused;
addEventListener("focusin", () => (lastFocused = document.activeElement ?? undefined));

/** @param {Element} element */
const isShown = (element) => element.getClientRects().length > 0 && !element.closest("[inert]");

/** Hands a lost focus to the first message on the stage, which says what came of the press. */
export function recoverFocus() {
  if (!lastFocused || isShown(lastFocused)) return;
  const messages = [...document.querySelectorAll("#problem .message, #view .message")];
  const heir = /** @type {HTMLElement} */ (messages.find(isShown) ?? byId("view"));
  heir.tabIndex = -1;
  heir.focus({ preventScroll: true });
}
