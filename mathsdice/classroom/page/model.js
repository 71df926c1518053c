// As much of anywidget's model as our widgets use. Nothing here can set a trait in Python.

const TOO_LARGE = "That is too large to send. Check that you chose the right file.";

export class Model {
  /** @type {Map<string, Set<(...given: any[]) => void>>} */
  #listeners = new Map();
  #state;
  #send;

  /** @param {Record<string, any>} state @param {(content: object) => boolean} send */
  constructor(state, send) {
    this.#state = state;
    this.#send = send;
  }

  /** @param {string} name */
  get(name) {
    return this.#state[name];
  }

  /** @param {string} event @param {(...given: any[]) => void} listener */
  on(event, listener) {
    this.#listeners.set(event, (this.#listeners.get(event) ?? new Set()).add(listener));
  }

  /** @param {string} event @param {(...given: any[]) => void} listener */
  off(event, listener) {
    this.#listeners.get(event)?.delete(listener);
  }

  /** @param {{id?: string}} content */
  send(content) {
    if (!this.#send(content)) this.update({ reply: { to: content.id, refusal: TOO_LARGE } });
  }

  /** @param {Record<string, any>} state */
  update(state) {
    Object.assign(this.#state, state);
    for (const name of Object.keys(state)) this.emit(`change:${name}`);
  }

  /** @param {string} event @param {...any} given */
  emit(event, ...given) {
    for (const listener of [...this.#listeners.get(event) ?? []]) listener(...given);
  }
}
