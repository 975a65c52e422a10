// Everything on the page is built here or in index.html. Strings become text nodes, so no name is ever read as HTML.

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[NoInfer<Tag>]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * Shows an element with a text, or hides it if the text is empty.
 * @param {string} id
 * @param {string} text
 */
export function say(id, text) {
  const place = byId(id);
  if (place.textContent !== text) place.textContent = text;
  place.hidden = text === '';
}

/**
 * A name beside its team's colour.
 * @param {string} name
 * @param {{main: string}} livery
 */
export function teamLabel(name, livery) {
  const label = element('span', { className: 'team' }, name);
  label.style.setProperty('--team', livery.main);
  return label;
}

/** @type {Map<string, string>} */
const fillings = new Map();

/**
 * Makes an element's children again, unless what they show is the same as the last time.
 * @param {string} id
 * @param {unknown} shown anything that JSON can hold
 * @param {() => Node[]} make
 */
export function refill(id, shown, make) {
  const filling = JSON.stringify(shown);
  if (fillings.get(id) === filling) return;
  fillings.set(id, filling);
  byId(id).replaceChildren(...make());
}

/** Whether the user has asked for less motion. */
export function wantsCalm() {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
