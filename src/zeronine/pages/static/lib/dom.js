// Builds elements, and patches a page so that focus and running animations survive a redraw.

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {string | number | boolean | null | undefined | ((event: any) => void)} Attribute */

const SVG_TAGS = new Set(["svg", "use", "g", "path", "circle", "rect", "text", "line"]);
/** The names of the handlers that `h` has given an element. @type {WeakMap<Element, string[]>} */
const handlersOf = new WeakMap();

/**
 * Text is only ever added as text nodes. `key` names an element from one redraw to the next.
 * @param {string} tag perhaps with classes, as in "button.card"
 * @param {Record<string, Attribute>} [attributes]
 * @param {(Child | Child[])[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = SVG_TAGS.has(name)
    ? document.createElementNS("http://www.w3.org/2000/svg", name)
    : document.createElement(name);
  if (name === "button") element.setAttribute("type", "button");
  for (const [attribute, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) continue;
    if (typeof value === "function") setHandler(element, attribute, value);
    else if (attribute === "class") classes.push(value ? String(value) : "");
    else element.setAttribute(attribute === "key" ? "data-key" : attribute, String(value));
  }
  if (classes.some(Boolean)) element.setAttribute("class", classes.filter(Boolean).join(" "));
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

/** @param {Element} element @param {string} name @param {unknown} handler */
function setHandler(element, name, handler) {
  Reflect.set(element, name, handler);
  handlersOf.set(element, [...(handlersOf.get(element) ?? []), name]);
}

/**
 * An empty frame until `withArt` fills it. A `use` is slow to make, and a redraw keeps few of them.
 * @param {string} name @param {string} [kind] @param {string} [viewBox]
 */
export function art(name, kind = "icon", viewBox) {
  return h("svg", { class: kind, viewBox, "aria-hidden": true, "data-art": name });
}

/** For anything that goes on the page other than by `patch`. @template {Node} T @param {T} node */
export function withArt(node) {
  if (!(node instanceof Element)) return node;
  const { sprite } = document.documentElement.dataset;
  for (const frame of node.matches("[data-art]") ? [node] : findAll("[data-art]", node))
    frame.replaceChildren(h("use", { href: `${sprite}${frame.getAttribute("data-art")}` }));
  return node;
}

/** @param {string} selector */
export function find(selector) {
  const element = document.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return element;
}

/** @param {string} selector @param {ParentNode} [within] */
export function findAll(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/** @param {string} key */
export function byKey(key) {
  return findAll(`[data-key="${CSS.escape(key)}"]`).shift();
}

/**
 * Make `parent` hold `children`, keeping each element that is already there.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, children) {
  const spare = [...parent.childNodes];
  const names = spare.map(identity);
  const wanted = children.flatMap((child) => {
    if (!child) return [];
    const fresh = typeof child === "string" ? document.createTextNode(child) : child;
    const index = names.indexOf(identity(fresh));
    if (index < 0) return [withArt(fresh)];
    names.splice(index, 1);
    return [update(spare.splice(index, 1)[0], fresh)];
  });
  for (const old of spare) old.remove();
  wanted.forEach((node, index) => {
    const there = parent.childNodes[index] ?? null;
    if (there !== node) parent.insertBefore(node, there);
  });
}

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const name = node.getAttribute("data-key") ?? node.getAttribute("class")?.split(" ")[0];
  return `${node.nodeName} ${name} ${node.getAttribute("data-art")}`;
}

/** @param {Node} old @param {Node} fresh */
function update(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  for (const name of old.getAttributeNames()) {
    // Styles are set by measuring scripts after the patch, and `open` by the reader.
    if (name !== "style" && name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const name of fresh.getAttributeNames()) {
    const value = fresh.getAttribute(name) ?? "";
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  for (const name of handlersOf.get(old) ?? []) Reflect.set(old, name, null);
  handlersOf.delete(old);
  for (const name of handlersOf.get(fresh) ?? []) setHandler(old, name, Reflect.get(fresh, name));
  if (!fresh.hasAttribute("data-art")) patch(old, [...fresh.childNodes]);
  return old;
}
