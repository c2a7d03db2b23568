// The search tree, laid out like the board: a level for each row, and a place for each column.

import { range, svg } from "../dom";
import type { Moment, TreeNode } from "../protocol";
import type { Text } from "../text/en";

const MARGIN = 22;

export function drawTree({ tree }: Moment, n: number, text: Text): SVGElement {
  // A narrower drawing is scaled down less on a phone.
  const width = Math.min(Math.max(50 * n, 300), 480);
  const place = (width - MARGIN) / Math.max(n, 1);
  const level = n <= 8 ? 42 : 36;
  const x = (column: number): number => MARGIN + place * (column + 0.5);
  const y = (row: number): number => 12 + level * (row + 1);
  const compact = new Intl.NumberFormat(text.tag, { notation: "compact" });

  const root = { x: (MARGIN + width) / 2, y: y(-1) };
  const [edges, nodes, summary]: [SVGElement[], SVGElement[], string[]] = [[], [], []];
  let parent = root;
  for (const row of range(n)) {
    const tried = tree[row] ?? [];
    nodes.push(svg("text", { class: "row", x: 8, y: y(row) }, String(row + 1)));
    for (const column of range(n)) {
      const node = tried.find((node) => node.column === column);
      const transform = `translate(${x(column)} ${y(row)})`;
      nodes.push(svg("g", { class: node?.state, transform }, ...shape(node, compact)));
      if (!node) continue;
      const bend = y(row) - level / 2;
      const d = `M${parent.x} ${parent.y}C${parent.x} ${bend + 4} ${x(column)} ${bend - 10} ${x(column)} ${y(row) - 9}`;
      edges.push(svg("path", { class: `edge ${node.state}`, d }));
    }
    const inState = (state: TreeNode["state"]): TreeNode[] =>
      tried.filter((node) => node.state === state);
    const open = inState("open")[0]?.column;
    if (open !== undefined) parent = { x: x(open), y: y(row) };
    if (row < tree.length) {
      summary.push(
        text.learn.treeLevel(row, inState("rejected").length, inState("finished").length, open),
      );
    }
  }
  const label = [text.learn.tree, ...summary].join(" ");
  return svg(
    "svg",
    {
      class: "tree",
      style: `max-width: ${1.15 * width}px`,
      viewBox: `0 0 ${width} ${y(n - 1) + 24}`,
      role: "img",
      "aria-label": label,
    },
    ...edges,
    svg("circle", { class: "root", cx: root.x, cy: root.y, r: 5 }),
    ...nodes,
  );
}

function shape(node: TreeNode | undefined, compact: Intl.NumberFormat): SVGElement[] {
  switch (node?.state) {
    case undefined:
      return [svg("circle", { class: "untried", r: 1.5 })];
    case "rejected":
      return [svg("path", { d: "M-4-4 4 4M4-4-4 4" })];
    case "trying":
      return [svg("circle", { r: 10 }), svg("text", {}, "?")];
    case "open":
      return [svg("circle", { r: 11 }), svg("text", {}, String(node.column + 1))];
    case "finished": {
      const isFruitful = node.solutions > 0;
      return [
        svg("path", { class: isFruitful && "fruitful", d: "M0-11 13 11H-13Z" }),
        svg("text", { y: 5 }, compact.format(node.placements)),
        ...(isFruitful ? [svg("text", { class: "star", x: 12, y: -7 }, "★")] : []),
      ];
    }
  }
}
