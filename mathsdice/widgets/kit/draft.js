// Hands text that is still being typed to the browser's copy of the workbook.

/** @typedef {{pupil: string, place: string, key: string, value: Record<string, any>}} Draft */

export const DRAFT_EVENT = "md-draft";

/**
 * `value` is what Python would store as the answer. It is saved even if Python never hears of it.
 * @param {import("./widget.js").App<any>} app
 * @param {Draft} draft
 */
export function saveDraft(app, draft) {
  app.root.ownerDocument.dispatchEvent(new CustomEvent(DRAFT_EVENT, { detail: draft }));
}
