// A part of the page and a fresh copy go in, and the page is changed only where they differ.
// The pictures are slow to draw, so those that stay the same must be left alone.

const KEYS = ["id", "data-seat", "data-spot", "data-cell", "transform"];
const keyOf = (node) => [node.nodeName, ...KEYS.map((name) => node.getAttribute?.(name))].join();

export function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (!(old instanceof Element)) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  if (old.nodeName === "defs") patchInAnyOrder(old, fresh);
  else patchInOrder(old, fresh);
}

function patchInOrder(old, fresh) {
  const waiting = [...old.childNodes];
  const keys = waiting.map(keyOf);
  let next = 0;
  for (const child of [...fresh.childNodes]) {
    // Spacing matches only where it stands, or it would sweep away the elements before the next space.
    const found = keys.indexOf(keyOf(child), next);
    if (found < 0 || (found > next && !(child instanceof Element))) {
      old.insertBefore(child, waiting[next] ?? null);
    } else {
      while (next < found) waiting[next++].remove();
      patch(waiting[next++], child);
    }
  }
  for (const spare of waiting.slice(next)) spare.remove();
}

// A definition's id is a hash of its content.
function patchInAnyOrder(old, fresh) {
  const wanted = new Map([...fresh.children].map((child) => [child.id, child]));
  for (const child of [...old.children]) if (!wanted.delete(child.id)) child.remove();
  old.append(...wanted.values());
}
