/** What the client uses and the oldest of `browsers.json` lack. `tests/browsers.js` names whatever else they lack. */

function supply(owner: object, name: string, value: unknown): void {
  if (!(name in owner)) Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

type Test = (item: unknown, index: number) => boolean;

function at(this: ArrayLike<unknown>, index: number): unknown {
  return this[index < 0 ? this.length + index : index];
}

supply(Array.prototype, "at", at);
supply(String.prototype, "at", at);
supply(Array.prototype, "findLastIndex", function (this: unknown[], test: Test) {
  return this.map((item, index) => Boolean(test(item, index))).lastIndexOf(true);
});
supply(Array.prototype, "findLast", function (this: unknown[], test: Test) {
  return this[this.findLastIndex(test)];
});
supply(Array.prototype, "toReversed", function (this: unknown[]) {
  return [...this].reverse();
});
supply(Array.prototype, "toSorted", function (this: unknown[], compare?: (a: unknown, b: unknown) => number) {
  return [...this].sort(compare);
});
supply(Object, "hasOwn", (object: object, key: string) => Object.getOwnPropertyDescriptor(object, key) !== undefined);
supply(AbortSignal, "timeout", (ms: number) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
});
