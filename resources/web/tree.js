// Gridstep has drawn every step beforehand, as a tree of numbered nodes. This puts one tree in the
// place of another. The page's scripts are joined into one, and this comes first.
"use strict";

/** A text; a tag, under "", with its attributes; or an element: its tag's node, then its children.
 * @typedef {string | Record<string, string> | number[]} Piece */

/** @type {Piece[]} */
let nodes = [];
/** @type {number[][]} Red, green and blue for each letter, from A on. */
let colours = [];
/** @type {WeakMap<Node, number>} */
const shownAs = new WeakMap();
/** @type {WeakMap<HTMLCanvasElement, {node: number, image: ImageData}>} */
const painted = new WeakMap();

/** Texts and tags come in lists of their own, and a 0 or a 1 keeps the place of each.
 * @param {{nodes: (0 | 1 | number[])[], texts: Piece[], tags: Piece[], colours: number[][]}} data */
function takeNodes(data) {
  const lists = [data.texts.values(), data.tags.values()];
  nodes = data.nodes.map((node) => (typeof node === "number" ? (lists[node].next().value ?? "") : node));
  colours = data.colours;
}

/** A negative number counts back from the element. @param {number} element */
const partsOf = (element) => /** @type {number[]} */ (nodes[element]).map((part) => (part < 0 ? element + part : part));

/** Each run of pixels is a colour's letter, or a full stop to leave them, and then its length.
 * @param {ImageData} image @param {string} changes */
function change({ data }, changes) {
  let at = 0;
  for (const [, letter, length] of changes.matchAll(/(\D)(\d*)/g)) {
    const end = at + 4 * Number(length || 1);
    const colour = colours[letter.charCodeAt(0) - "A".charCodeAt(0)];
    for (; colour && at < end; at += 4) {
      [data[at], data[at + 1], data[at + 2]] = colour;
      data[at + 3] = 255;
    }
    at = end;
  }
}

/** An image is stored as changes to an earlier one. This goes back to one that is whole or on show.
 * @param {HTMLCanvasElement} canvas @param {number} node */
function paint(canvas, node) {
  const old = painted.get(canvas);
  const texts = [];
  /** @type {number | undefined} */
  let earlier = node;
  while (earlier !== undefined && earlier !== old?.node) {
    const [, text, before] = partsOf(earlier);
    texts.push(/** @type {string} */ (nodes[text]));
    earlier = before;
  }
  const image = old && earlier === old.node ? old.image : new ImageData(canvas.width, canvas.height);
  texts.reverse().forEach((changes) => change(image, changes));
  painted.set(canvas, { node, image });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

/** Gives an element these children, and leaves alone those that it has already.
 * @param {Element} parent @param {number[]} children */
function patch(parent, children) {
  const olds = [...parent.childNodes];
  olds.slice(children.length).forEach((old) => old.remove());
  children.forEach((child, index) => {
    const old = olds[index];
    const piece = nodes[child];
    if (old && shownAs.get(old) === child) return;
    const node = typeof piece === "string" ? new Text(piece) : elementFor(child, old, parent);
    shownAs.set(node, child);
    if (!old) parent.append(node);
    else if (old !== node) old.replaceWith(node);
  });
}

/** @param {number} node @param {Node | undefined} old @param {Element} parent */
function elementFor(node, old, parent) {
  const [head, ...children] = partsOf(node);
  const { "": tag, ...attributes } = /** @type {Record<string, string>} */ (nodes[head]);
  const space = tag === "svg" ? "http://www.w3.org/2000/svg" : parent.namespaceURI;
  const element = old instanceof Element && old.localName === tag ? old : document.createElementNS(space, tag);
  element.getAttributeNames().forEach((name) => name in attributes || element.removeAttribute(name));
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
  if (element instanceof HTMLCanvasElement) paint(element, children[0]);
  else patch(element, children);
  return element;
}

/** Has the next patch look inside an element that was changed by other means. @param {Node} element */
function forget(element) {
  for (let /** @type {Node | null} */ node = element; node; node = node.parentNode) shownAs.delete(node);
}
