// Browse: all solutions of a small board, class by class.

import { thumbnail } from "../board";
import { html, put } from "../dom";
import type { Member } from "../protocol";
import type { Context, View } from "../view";

export const browse: View = { limit: 10, conditions: "ignores", show };

function show(context: Context): HTMLElement {
  const { text, puzzle } = context;
  const summary = html("p", { class: "caption", role: "status" });
  const list = html("div", { class: "classes" });

  const draw = (classes: Member[][]): void => {
    const ofSize = (size: number): [number, number] => [
      size,
      classes.filter((members) => members.length === size).length,
    ];
    const sizes = [8, 4, 2, 1].map(ofSize).filter(([, count]) => count > 0);
    const found = text.browse.summary(classes.flat().length, classes.length, sizes);
    put(summary, classes.length > 0 ? found : text.browse.none(puzzle.n));
    put(list, ...classes.map((members, index) => drawClass(members, index, context)));
  };
  context.run(context.engine().ask("classes", { n: puzzle.n }).then(draw));
  return html("div", {}, summary, list);
}

function drawClass(members: Member[], index: number, { text }: Context): HTMLElement {
  const words = text.browse;
  const figures = members.map(({ image, columns }) =>
    html(
      "figure",
      {},
      thumbnail(columns, words.columns(columns)),
      html("figcaption", {}, words.image(image % 4, image >= 4)),
    ),
  );
  const facts = [words.members(members.length), words.symmetry[members.length]].filter(Boolean);
  return html(
    "section",
    { class: "card" },
    html("h2", {}, words.title(index), " ", html("small", {}, facts.join(" · "))),
    html("div", { class: "members" }, ...figures),
  );
}
