// Builds elements. A string is only ever text or the value of an attribute, never markup.

type Value = string | number | boolean | undefined;
type Attributes = Record<string, Value | ((event: never) => void)>;
export type Child = Node | string | false | null | undefined;

function fill<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as () => void);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== undefined && value !== false) element.setAttribute(name, String(value));
  }
  return put(element, ...children);
}

/** An attribute such as `onclick` takes a function. */
export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Replaces all that is in `parent`. */
export function put<E extends Element>(parent: E, ...children: Child[]): E {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
  return parent;
}

export const button = (label: string, onclick: () => void, style?: string): HTMLButtonElement =>
  html("button", { type: "button", class: style, onclick }, label);

export const card = (title: string, ...children: Child[]): HTMLElement =>
  html("section", { class: "card" }, html("h2", {}, title), ...children);

/** Radio buttons that look like one bar. */
export function choice<T extends string>(
  legend: string,
  labels: Record<T, string>,
  chosen: T,
  onChoose: (value: T) => void,
): HTMLElement {
  const options = (Object.keys(labels) as T[]).map((value) => {
    const onchange = (): void => onChoose(value);
    const input = html("input", {
      type: "radio",
      name: legend,
      checked: value === chosen,
      onchange,
    });
    return html("label", {}, input, html("span", {}, labels[value]));
  });
  return html("div", { class: "choice", role: "radiogroup", "aria-label": legend }, ...options);
}

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);
