// All that stands around a view: the title, the tabs, the size, the language and warnings.

import { VIEWS, readSize, writeAddress, type Address } from "./address";
import { queenShape } from "./board";
import { button, html, put } from "./dom";
import type { Text } from "./text/en";

const TYPING_PAUSE_MILLISECONDS = 350;

export class Frame {
  readonly content = html("div", { class: "content", tabindex: -1 });
  #tabs = VIEWS.map((view) => ({ view, link: html("a") }));
  #heading = html("h1");
  #introduction = html("p");
  #size = html("input", {
    id: "size",
    inputmode: "numeric",
    autocomplete: "off",
    "aria-describedby": "warning",
    onchange: () => this.#takeTypedSize(),
    oninput: () => this.#awaitTypedSize(),
  });
  #typing?: number;
  #warning = html("p", { id: "warning", role: "alert" });
  #copied = html("span", { class: "copied", role: "status" });

  /** Takes over the page. */
  constructor(
    readonly text: Text,
    private go: (change: Partial<Address>) => void,
  ) {
    const { other } = text;
    const language = button(other.name, () => go({ language: other.language }), "quiet language");
    language.lang = other.tag;
    for (const { view, link } of this.#tabs) put(link, text.views[view].name);

    const hadFocus = document.activeElement?.matches(".language");
    document.documentElement.lang = text.tag;
    put(
      document.getElementById("page") ?? document.body,
      html(
        "header",
        {},
        html("span", { class: "brand" }, queenShape(), "Queenside"),
        html("nav", { "aria-label": text.navigation }, ...this.#tabs.map(({ link }) => link)),
        html(
          "div",
          { class: "tools" },
          this.#copied,
          button(text.copyLink, () => void this.#copyLink(), "quiet"),
          language,
        ),
      ),
      html(
        "main",
        {},
        html(
          "div",
          { class: "lead" },
          html("div", {}, this.#heading, this.#introduction),
          this.#sizeControl(),
        ),
        this.#warning,
        this.content,
      ),
      html("footer", {}, text.footer),
    );
    if (hadFocus) language.focus();
  }

  update(address: Address): void {
    const { name, heading, introduction } = this.text.views[address.view];
    document.title = `${name} · Queenside`;
    put(this.#heading, heading);
    put(this.#introduction, introduction);
    clearTimeout(this.#typing);
    this.#size.value = this.#size.defaultValue = address.size;
    for (const { view, link } of this.#tabs) {
      link.href = writeAddress({ ...address, view });
      link.setAttribute("aria-current", view === address.view ? "page" : "false");
    }
  }

  /** Squares mean nothing on a board of another size. */
  setSize(size: string): void {
    this.go({ size, queens: [], blocked: [] });
  }

  warn(message: string): void {
    put(this.#warning, message);
    this.#size.removeAttribute("aria-invalid");
  }

  refuseSize(message: string): void {
    this.warn(message);
    this.#size.setAttribute("aria-invalid", "true");
  }

  /** Waiting for the field to lose focus would rebuild the view under the click that took it. */
  #awaitTypedSize(): void {
    clearTimeout(this.#typing);
    if (this.#size.value)
      this.#typing = setTimeout(() => this.#takeTypedSize(), TYPING_PAUSE_MILLISECONDS);
  }

  #takeTypedSize(): void {
    if (this.#size.value !== this.#size.defaultValue) this.setSize(this.#size.value);
  }

  #sizeControl(): HTMLElement {
    const stepper = (sign: string, label: string, step: number): HTMLElement => {
      const onclick = (): void => {
        const n = readSize(this.#size.value);
        this.setSize(String(typeof n === "number" && n < 1000 ? Math.max(n + step, 0) : 8));
      };
      return html("button", { type: "button", "aria-label": label, onclick }, sign);
    };
    return html(
      "div",
      { class: "size" },
      html("label", { for: "size" }, this.text.size),
      stepper("−", this.text.smaller, -1),
      this.#size,
      stepper("+", this.text.larger, 1),
    );
  }

  async #copyLink(): Promise<void> {
    try {
      await navigator.clipboard.writeText(location.href);
      put(this.#copied, this.text.copied);
    } catch {
      put(this.#copied, this.text.notCopied);
    }
    setTimeout(() => put(this.#copied), 3000);
  }
}
