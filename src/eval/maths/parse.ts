import { FUNCTIONS, NAMED_SYMBOLS, NotMathematics, Tokens } from "./tokens.js";

/** A numeral, a symbol, or an operator, function or pair of brackets with what it holds. */
export type Tree = string | Branch;

export interface Branch {
  head: string;
  parts: Tree[];
}

export function branch(head: string, ...parts: Tree[]): Branch {
  return { head, parts };
}

export function isNumeral(tree: Tree | undefined): tree is string {
  return typeof tree === "string" && /^[\d.]/.test(tree);
}

export function hasHead<Head extends string>(
  tree: Tree | undefined,
  ...heads: Head[]
): tree is Branch & { head: Head } {
  return typeof tree === "object" && heads.includes(tree.head as Head);
}

const DEEPEST = 40;
const RELATIONS = ["=", "<", ">", "\\le", "\\ge", "\\ne", "\\in", "\\equiv"];
const MIRRORED: Record<string, string> = { ">": "<", "\\ge": "\\le" };
const ACCENTS = ["\\hat", "\\bar", "\\overline", "\\vec", "\\tilde", "\\mathbb"];
const ENDS_PRODUCT = new Set([
  "",
  ",",
  ";",
  ":",
  "&",
  "\\\\",
  ")",
  "]",
  "}",
  "\\}",
  "\\rfloor",
  "\\rceil",
  "\\cup",
  "\\pmod",
  "+",
  "-",
  "\\pm",
  "\\mp",
  ...RELATIONS,
]);

function isWhole(tree: Tree | undefined): boolean {
  return isNumeral(tree) && !tree.includes(".");
}

function itemsOf(tree: Tree): Tree[] {
  return hasHead(tree, "list") ? tree.parts : [tree];
}

/** Recursive descent that never goes back, so its time is linear whatever a model writes. */
class Parser {
  readonly #tokens: Tokens;
  #depth = 0;
  #betweenBars = false;

  constructor(latex: string) {
    this.#tokens = new Tokens(latex);
  }

  /** Everything up to one of the closing tokens, and that token. */
  upTo(...closers: string[]): [Tree, string] {
    const list = (): Tree => this.#joined("list", [",", ";"], () => this.#relation());
    return [this.#joined(":", [":"], list), this.#tokens.expect(...closers)];
  }

  #joined(head: string, separators: string[], part: () => Tree): Tree {
    const first = part();
    const rest: Tree[] = [];
    while (this.#tokens.accept(...separators)) rest.push(part());
    return rest.length > 0 ? branch(head, first, ...rest) : first;
  }

  /** `a > b > c` becomes a chain of `b < a` and `c < b`. */
  #relation(): Tree {
    const union = (): Tree => this.#joined("union", ["\\cup"], () => this.#sum());
    const links: Tree[] = [];
    let left = union();
    while (RELATIONS.includes(this.#tokens.peek())) {
      const sign = this.#tokens.next();
      const right = union();
      const mirrored = MIRRORED[sign];
      links.push(mirrored ? branch(mirrored, right, left) : branch(sign, left, right));
      left = right;
    }
    const tree = links.length > 1 ? branch("chain", ...links) : (links[0] ?? left);
    return this.#tokens.accept("\\pmod") ? branch("modulo", tree, this.#atom()) : tree;
  }

  #sum(): Tree {
    const signs = ["+", "-", "\\pm", "\\mp"];
    let tree = signs.includes(this.#tokens.peek()) ? "0" : this.#product();
    while (signs.includes(this.#tokens.peek())) tree = branch(this.#tokens.next(), tree, this.#product());
    return tree;
  }

  #productEnds(): boolean {
    const token = this.#tokens.peek();
    return ENDS_PRODUCT.has(token) || token.startsWith("\\end") || (token === "|" && this.#betweenBars);
  }

  #product(): Tree {
    let tree = this.#power();
    while (!this.#productEnds()) {
      const sign = this.#tokens.accept("\\cdot", "/", "\\div");
      const isFraction = this.#tokens.peek() === "\\frac";
      const factor = this.#power();
      if (sign) tree = branch(sign === "\\cdot" ? "*" : "/", tree, factor);
      else if (isNumeral(tree) && isNumeral(factor)) throw new NotMathematics();
      else {
        const mixedNumber =
          isWhole(tree) && isFraction && hasHead(factor, "/") && factor.parts.every(isWhole);
        tree = branch(mixedNumber ? "+" : "*", tree, factor);
      }
    }
    return tree;
  }

  #power(): Tree {
    let tree = this.#atom();
    for (;;) {
      const mark = this.#tokens.accept("^", "_", "!", "%");
      if (!mark) return tree;
      if (mark === "%") tree = branch("/", tree, "100");
      else if (mark === "!") tree = branch("!", tree);
      else if (mark === "^") tree = branch("^", tree, this.#atom());
      else {
        const index = this.#atom();
        tree =
          typeof tree === "string" && !isNumeral(tree)
            ? tree + JSON.stringify(index)
            : branch("_", tree, index);
      }
    }
  }

  #atom(): Tree {
    if (++this.#depth > DEEPEST) throw new NotMathematics();
    const tree = this.#startingWith(this.#tokens.next());
    this.#depth--;
    return tree;
  }

  #startingWith(token: string): Tree {
    const name = token.slice(1);
    if (/^(?:\.?\d|\p{L}$)/u.test(token)) return token;
    if (token === "-") return branch("-", "0", this.#power());
    if (NAMED_SYMBOLS.includes(name)) return name === "emptyset" ? branch("set") : name;
    if (FUNCTIONS.includes(name)) return this.#function(name);
    if (ACCENTS.includes(token)) return name + JSON.stringify(this.#atom());
    if (token === "\\frac") return branch("/", this.#argument(), this.#argument());
    if (token === "\\binom") return branch(name, this.#argument(), this.#argument());
    if (token === "\\sqrt") {
      const degree = this.#tokens.accept("[") ? this.upTo("]")[0] : "2";
      return branch("root", this.#atom(), degree);
    }
    if (token === "\\sum" || token === "\\prod") {
      const from = (this.#tokens.accept("_") && this.#atom()) ?? "0";
      const to = (this.#tokens.accept("^") && this.#atom()) ?? "0";
      return branch(name, from, to, this.#product());
    }
    return /^\\begin\{(?:[pb]?matrix|array)\}$/.test(token) ? this.#matrix(token) : this.#bracketed(token);
  }

  #argument(): Tree {
    this.#tokens.splitDigit();
    return this.#atom();
  }

  #bracketed(opener: string): Tree {
    if (opener === "\\lfloor") return branch("floor", this.upTo("\\rfloor")[0]);
    if (opener === "\\lceil") return branch("ceil", this.upTo("\\rceil")[0]);
    if (opener === "\\{")
      return branch("set", ...(this.#tokens.accept("\\}") ? [] : itemsOf(this.upTo("\\}")[0])));
    if (opener === "{") return this.upTo("}")[0];
    if (opener === "|") {
      this.#betweenBars = true;
      const [inner] = this.upTo("|");
      this.#betweenBars = false;
      return branch("abs", inner);
    }
    if (opener !== "(" && opener !== "[") throw new NotMathematics();
    const [inner, closer] = this.upTo(")", "]");
    return hasHead(inner, "list") ? branch(opener + closer, ...inner.parts) : branch("group", inner);
  }

  /** Without brackets, the argument runs up to the next function: `\sin 2x \cos x`. */
  #function(name: string): Tree {
    const base = this.#tokens.accept("_") && this.#argument();
    const power = this.#tokens.accept("^") && this.#argument();
    const bracketed = ["(", "{"].includes(this.#tokens.peek());
    let argument = bracketed ? this.#atom() : this.#power();
    while (!bracketed && /^(?:[a-z]|\\(?:pi|theta|alpha))$/.test(this.#tokens.peek())) {
      argument = branch("*", argument, this.#power());
    }
    const call = base ? branch("/", branch("ln", argument), branch("ln", base)) : branch(name, argument);
    return power ? branch("^", call, power) : call;
  }

  #matrix(begin: string): Tree {
    const end = begin.replace("begin", "end");
    if (begin.includes("array")) this.#atom();
    const rows: Tree[] = [];
    do rows.push(this.#joined("row", ["&"], () => this.#sum()));
    while (this.#tokens.accept("\\\\") && this.#tokens.peek() !== end);
    this.#tokens.expect(end);
    // A single column is a vector, which is also written as a tuple.
    return branch(rows.some((row) => hasHead(row, "row")) ? "matrix" : "()", ...rows);
  }
}

/** Undefined when the text is not mathematics that we can read. */
export function parseLatex(latex: string): Tree | undefined {
  try {
    return new Parser(latex).upTo("")[0];
  } catch (error) {
    if (error instanceof NotMathematics) return undefined;
    throw error;
  }
}
