// Keeps the page in step with its address.

import { readAddress, readSize, writeAddress, type Address, type ViewName } from "./address";
import { button, html, put } from "./dom";
import { Engine } from "./engine";
import { Frame } from "./frame";
import { en, type Text } from "./text/en";
import { zh } from "./text/zh";
import type { Context, View } from "./view";
import { browse } from "./views/browse";
import { count } from "./views/count";
import { learn } from "./views/learn";
import { play } from "./views/play";

const views: Record<ViewName, View> = { learn, play, browse, count };

let address: Address;
let frame: Frame | undefined;
let visit = new AbortController();

function go(change: Partial<Address>): void {
  const hash = writeAddress({ ...address, ...change });
  if (hash === writeAddress(address)) return;
  // At once, so that a link that is being tapped already leads to the new board.
  history.pushState(null, "", hash);
  follow();
}

function remember(change: Partial<Address>): void {
  address = { ...address, ...change };
  history.replaceState(null, "", writeAddress(address));
  frame?.update(address);
}

function follow(): void {
  visit.abort();
  visit = new AbortController();
  const read = readAddress(location.hash);
  address = read.address;

  const text = (address.language ?? navigator.language).startsWith("zh") ? zh : en;
  if (frame?.text !== text) frame = new Frame(text, go);
  if (frame.content.contains(document.activeElement)) frame.content.focus({ preventScroll: true });
  frame.update(address);
  frame.warn(read.lostSquares ? text.lostSquares : "");

  const [view, n] = [views[address.view], readSize(address.size)];
  if (typeof n !== "number" || n > view.limit) {
    const fault = typeof n === "number" ? "tooLarge" : n;
    frame.refuseSize(text.badSize[fault](view.limit));
    put(
      frame.content,
      button(text.useEight, () => frame?.setSize("8"), "primary"),
    );
    return;
  }
  const note = n === 0 ? html("p", { class: "note" }, text.emptyBoard) : conditionsNote(view, text);
  put(frame.content, note, view.show(context(frame, n, visit.signal)));
}

function conditionsNote({ conditions }: View, text: Text): HTMLElement | false {
  const { queens, blocked } = address;
  if (conditions === "edits" || queens.length + blocked.length === 0) return false;
  const clear = (): void => go({ queens: [], blocked: [] });
  const note = `${text.conditions(queens.length, blocked.length)} ${text.treatment[conditions]}`;
  return html("p", { class: "note" }, note, button(text.clearBoard, clear));
}

function context(frame: Frame, n: number, signal: AbortSignal): Context {
  return {
    text: frame.text,
    puzzle: { n, queens: address.queens, blocked: address.blocked },
    method: address.method,
    hidden: address.hidden,
    engine: () => {
      const engine = new Engine();
      signal.addEventListener("abort", () => engine.stop());
      return engine;
    },
    run: (work) => {
      work.catch((error: Error) => frame.warn(frame.text.failure(error.message)));
    },
    remember,
    signal,
  };
}

addEventListener("hashchange", follow);
follow();
