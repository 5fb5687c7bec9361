// Builds and updates elements. A string only ever becomes a text node or an attribute's value.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Child | Child[]} Children */
/** @typedef {HTMLElement | SVGElement} Styled */

/**
 * Names that start with `--` are CSS properties. What is false or absent is left out.
 * @typedef {Record<string, string | number | boolean | null | undefined>} Attributes
 */

/**
 * The element that the page is known to have.
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} kind
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no ${kind.name} with the id ${id}.`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {Children[]} children
 */
export function el(tag, attributes = {}, ...children) {
  return furnish(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {Children[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return furnish(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/**
 * A small label.
 * @param {string} text
 * @param {string} tint
 */
export function tag(text, tint = '') {
  return el('span', { class: `tag ${tint}` }, text);
}

/**
 * The nearest element with this attribute, at or above an event's target.
 * @param {Event} event
 * @param {string} attribute
 * @returns {Styled | null}
 */
export function targetWith(event, attribute) {
  return event.target instanceof Element ? event.target.closest(`[${attribute}]`) : null;
}

/**
 * Gives `parent` these children by changing only what differs, so that a click in progress, a
 * selection and a transition all survive. An element with a `data-key` only ever shows the thing
 * of that key. The focus follows its `data-command`; if that is gone, it is dropped rather than
 * left on a button that does something else.
 * @param {Element} parent
 * @param {Children[]} children
 */
export function update(parent, ...children) {
  const focused = document.activeElement;
  const command = parent.contains(focused) && focused?.getAttribute('data-command');
  patchChildren(parent, nodes(children));
  if (!command || !(focused instanceof HTMLElement)) return;
  if (focused.isConnected && focused.dataset.command === command) return;
  const moved = parent.querySelector(`button[data-command="${CSS.escape(command)}"]`);
  if (moved instanceof HTMLElement) moved.focus();
  else focused.blur();
}

/** @param {Children[]} children */
function nodes(children) {
  return children.flat().flatMap((child) => {
    if (child === false || child == null || child === '') return [];
    return child instanceof Node ? child : new Text(String(child));
  });
}

/**
 * @template {Styled} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {Children[]} children
 */
function furnish(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value == null) continue;
    if (name.startsWith('--')) element.style.setProperty(name, String(value));
    else element.setAttribute(name, String(value));
  }
  element.append(...nodes(children));
  return element;
}

/**
 * @param {Element} parent
 * @param {Node[]} wanted
 */
function patchChildren(parent, wanted) {
  const keyOf = (/** @type {Node} */ node) => `${node.nodeName} ${node instanceof Element ? node.getAttribute('data-key') : ''}`;
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const old of parent.childNodes) {
    const alike = spare.get(keyOf(old)) ?? [];
    alike.push(old);
    spare.set(keyOf(old), alike);
  }
  const children = wanted.map((node) => {
    const old = spare.get(keyOf(node))?.shift();
    if (old instanceof Element) patch(/** @type {Styled} */ (old), /** @type {Styled} */ (node));
    else if (old && old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
    return old ?? node;
  });
  [...spare.values()].flat().forEach((old) => old.remove());
  let next = parent.firstChild;
  for (const child of children) {
    if (child === next) next = next.nextSibling;
    else parent.insertBefore(child, next);
  }
}

/**
 * @param {Styled} old
 * @param {Styled} wanted
 */
function patch(old, wanted) {
  for (const name of old.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    // The content security policy refuses a style attribute, but not its properties one by one.
    if (name !== 'style' && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  for (const name of new Set([...old.style, ...wanted.style])) {
    old.style.setProperty(name, wanted.style.getPropertyValue(name));
  }
  patchChildren(old, [...wanted.childNodes]);
}
