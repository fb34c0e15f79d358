// Marks the line that a finding blames.
import { Decoration, EditorView, ViewPlugin } from "@codemirror/view";

const mark = Decoration.line({ class: "cm-blamed" });

/**
 * The page takes the mark away at the next edit, so it need not follow its line.
 * @param {number} number from 1; 0 or NaN for none
 * @returns {import("@codemirror/state").Extension}
 */
export function blame(number) {
  /** @param {import("@codemirror/state").Text} doc */
  const startOf = (doc) => (number >= 1 && number <= doc.lines ? [doc.line(number).from] : []);
  const reveal = ViewPlugin.define((view) => {
    // Only the editor's own scroller moves: the user may be looking at another part of the page.
    view.requestMeasure({
      read: () => startOf(view.state.doc).map((from) => view.lineBlockAt(from)),
      write([block]) {
        const { scrollTop, clientHeight } = view.scrollDOM;
        const isHidden = block && (block.top < scrollTop || block.bottom > scrollTop + clientHeight - block.height);
        if (isHidden) view.scrollDOM.scrollTop = block.top - clientHeight / 2;
      },
    });
    return {};
  });
  return [
    EditorView.decorations.compute(["doc"], ({ doc }) => Decoration.set(startOf(doc).map((from) => mark.range(from)))),
    reveal,
  ];
}
