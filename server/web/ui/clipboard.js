/* A button that copies text. */

/**
 * @param {HTMLElement} button
 * @param {HTMLElement} display takes the text, selected, where there is no clipboard
 * @param {() => string} text
 * @returns {() => void} gives the button its first words back
 */
export function copyWith(button, display, text) {
  const label = button.textContent;
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(text());
      button.textContent = "Copied";
    } catch {
      // Plain HTTP has no clipboard, except on localhost.
      display.textContent = text();
      getSelection()?.selectAllChildren(display);
      button.textContent = "Selected";
    }
  });
  return () => {
    if (button.textContent !== label) button.textContent = label;
  };
}
