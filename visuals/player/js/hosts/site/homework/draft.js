// The student's code as this browser keeps it, with its earlier versions.

/** @typedef {{name: string, code: string}} File */
/** @typedef {File & {version: number, earlier: (File & {until: string})[]}} Kept The latest of `earlier` is the first. */

const VERSION = 1;
export const MOST_EARLIER = 50;
const NOT_KEPT = "This browser does not keep your code, so download it before you leave";

export class Draft {
  /** @param {string} site Its address, as one host may have several. @param {File} starter */
  constructor(site, starter) {
    this.key = `mcts-explainer homework ${new URL(site).pathname}`;
    this.starter = starter;
    /** @type {Kept} */
    this.kept = { version: VERSION, ...starter, earlier: [] };
    this.problem = "";
    this.mayWrite = true;
    this.read();
  }

  /** Another tab may have written since. What cannot be read is left as it is. */
  read() {
    try {
      const kept = JSON.parse(localStorage.getItem(this.key) ?? "null") ?? this.kept;
      this.mayWrite = kept.version === VERSION;
      if (!this.mayWrite) this.problem = `${NOT_KEPT}: it holds code from a newer version of this site.`;
      else if (!this.problem) this.kept = kept;
    } catch {
      this.problem = `${NOT_KEPT}: its storage cannot be read.`;
      this.mayWrite = false;
    }
  }

  /** @param {Partial<Kept>} change */
  write(change) {
    Object.assign(this.kept, change);
    if (!this.mayWrite) return;
    try {
      localStorage.setItem(this.key, JSON.stringify(this.kept));
      this.problem = "";
    } catch {
      this.problem = `${NOT_KEPT}: its storage is full.`;
    }
  }

  /** @param {File} file @returns {File} What it replaces, which is kept. */
  replace(file) {
    const { name, code, earlier } = this.kept;
    const others = earlier.filter((each) => each.code !== code && each.code !== file.code);
    const isWorthKeeping = ![this.starter.code, file.code, ""].includes(code);
    const all = isWorthKeeping ? [{ name, code, until: new Date().toISOString() }, ...others] : others;
    this.write({ name: file.name, code: file.code, earlier: all.slice(0, MOST_EARLIER) });
    return { name, code };
  }
}
