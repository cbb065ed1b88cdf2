/** The typings for version 13 leave out `open`. */
export type TextEditor = foundry.applications.elements.HTMLProseMirrorElement & { open: boolean };

type Parts = Record<string, HTMLElement>;

const drawnWith = new WeakMap<TextEditor, unknown>();

function editorsIn(root: Element | null): TextEditor[] {
  return [...(root?.querySelectorAll<TextEditor>("prose-mirror") ?? [])];
}

/**
 * The fresh parts that may be put in: replacing one with an open editor would throw away what is being written.
 * The closed editors of such a part are replaced here, one by one, so that they show what was just saved.
 */
export function withoutOpenEditors(content: HTMLElement, parts: Parts): Parts {
  const free: Parts = {};
  for (const [id, part] of Object.entries(parts)) {
    const editors = editorsIn(content.querySelector(`[data-application-part="${id}"]`));
    const closed = editors.filter(({ open }) => !open);
    if (closed.length === editors.length) free[id] = part;
    else
      for (const old of closed)
        old.replaceWith(part.querySelector(`prose-mirror[name="${old.name}"]`) ?? old);
  }
  return free;
}

/** Call after each render, so that `isRewritten` knows what each editor began with. */
export function watchEditors(root: HTMLElement): void {
  for (const editor of editorsIn(root)) {
    if (drawnWith.has(editor)) continue;
    drawnWith.set(editor, editor.value);
    // ProseMirror tidies the HTML as it opens, which is no change by the user.
    editor.addEventListener("open", () => drawnWith.set(editor, editor.value));
  }
}

/** An editor that was only opened must not save its old text over somebody's newer one. */
export function isRewritten(editor: TextEditor): boolean {
  return editor.value !== drawnWith.get(editor);
}

/** What would be lost if the window closed now. */
export function unsavedEditors(root: HTMLElement): TextEditor[] {
  return editorsIn(root).filter((editor) => editor.open && isRewritten(editor));
}
