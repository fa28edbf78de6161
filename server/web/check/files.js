/* Takes a list of moves from a file that is opened or dropped. */
import { html } from "../ui/dom.js";
import { button } from "../ui/widgets.js";

const LARGEST_FILE = 16 * 2 ** 20;

/**
 * Reads UTF-8, or UTF-16 after a byte order mark, as the daemon does.
 * @param {File} file
 */
async function readText(file) {
  if (file.size > LARGEST_FILE) throw new Error(`${file.name} is over the limit of 16 MiB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    if (!text.includes("\0")) return text;
  } catch {
    // The refusal below covers this too.
  }
  throw new Error(`${file.name} is not plain text. Save it as text or CSV, in UTF-8.`);
}

/**
 * A button that opens a file. While it is on the page, a file may also be dropped anywhere.
 * @param {(text: Promise<string>) => void} take
 */
export function createFileButton(take) {
  const input = html("input", { type: "file", hidden: true });
  const element = button(["Open a file"], () => input.click());
  /** @param {FileList | null | undefined} files */
  const takeFirst = (files) => files?.[0] && take(readText(files[0]));

  input.addEventListener("change", () => {
    takeFirst(input.files);
    // Choosing the same file again, once it has been edited, must count as a change.
    input.value = "";
  });
  /** @param {DragEvent} event */
  function accept(event) {
    if (!element.isConnected || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") takeFirst(event.dataTransfer.files);
  }
  addEventListener("dragover", accept);
  addEventListener("drop", accept);
  return [element, input];
}
