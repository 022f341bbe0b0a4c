/** What Preact and its signals use to change a text node, to remove it, or to put something beside it. */
const READ = ["parentNode", "nextSibling", "remove"];
const WRITTEN = ["data", "nodeValue"];

/**
 * A browser's translator puts a `<font>` in the place of each text node, and Preact goes on with the node that is no
 * longer shown. So the node comes back as soon as it is used, and the translator then finds it anew.
 */
export function outlastTranslators(): void {
  new MutationObserver((changes) => {
    const fonts = new Set(changes.flatMap(({ addedNodes }) => [...addedNodes]).filter((it) => it.nodeName === "FONT"));
    if (fonts.size === 0) return;
    for (const { addedNodes, removedNodes, previousSibling, nextSibling } of changes) {
      const [text] = removedNodes;
      const standIn = [...addedNodes, previousSibling, nextSibling].find((it) => it && fonts.has(it));
      if (text instanceof Text && !text.isConnected && standIn instanceof Element) comeBackWhenUsed(text, standIn);
    }
  }).observe(document.body, { childList: true, subtree: true });
}

function comeBackWhenUsed(text: Text, standIn: Element): void {
  const comeBack = () => {
    for (const name of [...READ, ...WRITTEN]) Reflect.deleteProperty(text, name);
    standIn.replaceWith(text);
    return text;
  };
  for (const name of [...READ, ...WRITTEN]) {
    Object.defineProperty(text, name, {
      configurable: true,
      get: () => (READ.includes(name) ? Reflect.get(comeBack(), name) : text.textContent),
      set: (value) => Reflect.set(comeBack(), name, value),
    });
  }
}
