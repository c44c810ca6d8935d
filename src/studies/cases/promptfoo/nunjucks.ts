import { createRequire } from "node:module";
import { range } from "../../../collections.js";
import { isRecord } from "../../../data/json.js";
import { withinTimeLimit } from "../../../time-limit.js";
import { Unreadable } from "./files.js";
import type { TemplateMeter } from "./template-meter.js";

// Nunjucks compiles a template to JavaScript, from which a config could reach anything. So only its parser and its
// filters are used, and the tree is walked here. A value is always data, and a template can call only what is listed.

export type Vars = Record<string, unknown>;

type Part = "left" | "right" | "target" | "val" | "cond" | "body" | "arr" | "name" | "args" | "key" | "expr";

/** Each kind of node has some of these fields. */
interface Node extends Record<Part, Node>, Record<"children" | "targets" | "ops", Node[]> {
  typename: string;
  value: unknown;
  else_?: Node;
  /** Of a comparison: its operator. */
  type: string;
}

// biome-ignore lint/suspicious/noExplicitAny: a template's values mix by JavaScript's own rules, as they do in Nunjucks
type Operation = (...values: any[]) => unknown;

const nunjucks: {
  parser: { parse(template: string): Node };
  Environment: new (loaders: []) => Record<"filters" | "tests", Record<string, Operation>>;
} = createRequire(import.meta.url)("nunjucks");

const environment = new nunjucks.Environment([]);
// With `random`, no two runs would send the same. promptfoo adds `load`.
const { random, ...FILTERS } = { ...environment.filters, load: JSON.parse } as Record<string, Operation>;
/** These make as much as a number among their arguments says. */
const GROWING_FILTERS = ["batch", "center", "indent", "slice"];
const METHODS =
  /^(?:at|charAt|endsWith|includes|indexOf|join|replace(?:All)?|slice|split|startsWith|substring|test|to(?:Fixed|LowerCase|String|UpperCase)|trim(?:End|Start)?)$/;

const OPERATORS: Record<string, Operation> = {
  Add: (left, right) => left + right,
  Concat: (left, right) => `${left}${right}`,
  Sub: (left, right) => left - right,
  Mul: (left, right) => left * right,
  Div: (left, right) => left / right,
  Mod: (left, right) => left % right,
  FloorDiv: (left, right) => Math.floor(left / right),
  Pow: (left, right) => left ** right,
  In: (left, right) => (isRecord(right) ? left in right : right.includes(left)),
  // biome-ignore-start lint/suspicious/noDoubleEquals: a cell's "1" equals 1 in Nunjucks
  "==": (left, right) => left == right,
  "!=": (left, right) => left != right,
  // biome-ignore-end lint/suspicious/noDoubleEquals: as above
  "===": (left, right) => left === right,
  "!==": (left, right) => left !== right,
  "<": (left, right) => left < right,
  ">": (left, right) => left > right,
  "<=": (left, right) => left <= right,
  ">=": (left, right) => left >= right,
};
/** The parser nests the operators of each of these lists, and the compiled template applies them from the left. */
const SAME_PRECEDENCE = [
  ["Concat", "Add", "Sub"],
  ["Mul", "Div", "Mod"],
];

function named(operations: Record<string, Operation>, name: unknown, kind: string): Operation {
  const operation = Object.hasOwn(operations, String(name)) && operations[String(name)];
  if (!operation) throw new Error(`langgap has no ${kind} ${name}`);
  return operation;
}

function memberOf(holder: unknown, key: unknown): unknown {
  return Object.hasOwn(Object(holder), String(key)) ? Object(holder)[String(key)] : undefined;
}

/** The vars of a template, a loop or a macro, inside those around it. */
class Scope {
  constructor(
    readonly vars: Map<unknown, unknown>,
    readonly outer?: Scope,
  ) {}

  holding(name: unknown): Scope | undefined {
    return this.vars.has(name) ? this : this.outer?.holding(name);
  }
}

/** One rendering of a template. */
class Rendering {
  readonly #macros = new Map<unknown, Node>();
  readonly #top = new Scope(new Map());

  constructor(
    private readonly vars: Vars,
    private readonly meter: TemplateMeter,
  ) {}

  text(node: Node | undefined, scope = this.#top): string {
    return node ? String(this.#value(node, scope) ?? "") : "";
  }

  #value(node: Node, scope: Scope): unknown {
    return this.meter.count(this.#evaluate(node, scope));
  }

  #evaluate(node: Node, scope: Scope): unknown {
    const read = (inner: Node): unknown => this.#value(inner, scope);
    switch (node.typename) {
      case "Root":
      case "NodeList":
      case "Output":
        return node.children.map((child) => this.text(child, scope)).join("");
      case "Capture":
        return this.text(node.body, scope);
      case "TemplateData":
      case "Literal":
        return node.value;
      case "Symbol":
        return this.#lookUp(node.value, scope);
      case "LookupVal":
        return memberOf(read(node.target), read(node.val));
      case "Group":
        return node.children.map(read).at(-1);
      case "Array":
        return node.children.map(read);
      case "Dict":
      case "KeywordArgs": {
        const entries = node.children.map(({ key, value }) => [key.value, read(value as Node)]);
        return Object.fromEntries(node.typename === "Dict" ? entries : [...entries, ["__keywords", true]]);
      }
      case "If":
      case "InlineIf":
        return read(node.cond) ? read(node.body) : node.else_ ? read(node.else_) : "";
      case "For":
        return this.#loop(node, scope);
      case "Set": {
        const value = read((node.value as Node | null) ?? node.body);
        for (const { value: name } of node.targets) (scope.holding(name) ?? scope).vars.set(name, value);
        return "";
      }
      case "Macro":
        this.#macros.set(node.name.value, node);
        return "";
      case "And":
        return read(node.left) && read(node.right);
      case "Or":
        return read(node.left) || read(node.right);
      case "Not":
        return this.#negate(node.target, scope, 1);
      case "Neg":
        return -Number(read(node.target));
      case "Compare":
        return this.#compare(read(node.expr), node, scope);
      case "Is": {
        const test = named(environment.tests, (node.right.name ?? node.right).value, "test");
        return test(read(node.left), ...(node.right.args?.children.map(read) ?? []));
      }
      case "Filter":
        return this.#filter(String(node.name.value), node.args.children.map(read));
      case "FunCall":
        return this.#call(node.name, node.args.children.map(read), scope);
      default:
        if (!Object.hasOwn(OPERATORS, node.typename))
          throw new Error(`langgap has no ${node.typename.toLowerCase()} tag`);
        return this.#operate(read(node.left), node, scope);
    }
  }

  #lookUp(name: unknown, scope: Scope): unknown {
    const holder = scope.holding(name);
    if (holder) return holder.vars.get(name);
    if (name === "env" && !Object.hasOwn(this.vars, name))
      throw new Unreadable("it needs an environment variable, and none is read");
    return memberOf(this.vars, name);
  }

  /** Nunjucks negates only the first operand, so it reads `not a == b` as `(not a) == b`. */
  #negate(node: Node, scope: Scope, times: number): unknown {
    if (node.typename === "Not") return this.#negate(node.target, scope, times + 1);
    if (node.typename === "Compare") return this.#compare(this.#negate(node.expr, scope, times), node, scope);
    if (SAME_PRECEDENCE.flat().includes(node.typename))
      return this.#operate(this.#negate(node.left, scope, times), node, scope);
    const isTrue = Boolean(this.#value(node, scope));
    return times % 2 === 0 ? isTrue : !isTrue;
  }

  #operate(left: unknown, { typename, right }: Node, scope: Scope): unknown {
    const apply = named(OPERATORS, typename, "operator");
    return SAME_PRECEDENCE.some((same) => same.includes(typename) && same.includes(right.typename))
      ? this.#operate(apply(left, this.#value(right.left, scope)), right, scope)
      : apply(left, this.#value(right, scope));
  }

  #compare(first: unknown, { ops }: Node, scope: Scope): unknown {
    return ops.reduce(
      (left, { type, expr }) => named(OPERATORS, type, "operator")(left, this.#value(expr, scope)),
      first,
    );
  }

  #loop({ arr, name, body, else_ }: Node, scope: Scope): string {
    const given = this.#value(arr, scope);
    const names = name.typename === "Array" ? name.children : undefined;
    const isList = Array.isArray(given) || typeof given === "string";
    const items: unknown[] = isList ? [...given] : names && isRecord(given) ? Object.entries(given) : [];
    const { length } = items;
    const inner = new Scope(new Map(), scope);
    const texts = items.map((item, index) => {
      for (const [place, { value }] of (names ?? [name]).entries())
        inner.vars.set(value, names ? memberOf(item, place) : item);
      inner.vars.set("loop", {
        index: index + 1,
        index0: index,
        revindex: length - index,
        revindex0: length - index - 1,
        first: index === 0,
        last: index === length - 1,
        length,
      });
      return this.text(body, inner);
    });
    return length > 0 ? texts.join("") : this.text(else_, scope);
  }

  #filter(name: string, args: unknown[]): unknown {
    const filter = named(FILTERS, name, "filter");
    if (GROWING_FILTERS.includes(name)) this.meter.requireShort(Number(args[1]));
    // Some filters look their tests and settings up here.
    const context = { env: { opts: {}, getTest: (test: string) => named(environment.tests, test, "test") } };
    return this.#apply(filter, context, args);
  }

  #call(callee: Node, args: unknown[], scope: Scope): unknown {
    if (callee.typename === "LookupVal") {
      const holder = this.#value(callee.target, scope);
      const name = String(this.#value(callee.val, scope));
      const method = METHODS.test(name) && Object(holder ?? Object.create(null))[name];
      if (typeof method !== "function") throw new Error(`langgap has no method ${name}`);
      return this.#apply(method, holder, args);
    }
    const macro = this.#macros.get(callee.value);
    if (macro) return this.#expand(macro, args);
    if (callee.value !== "range") throw new Error(`langgap has no function ${callee.value ?? "there"}`);
    const [start = 0, end = 0, step = 1] = (args.length > 1 ? args : [0, ...args]).map(Number);
    const length = Math.max(0, Math.ceil((end - start) / step));
    this.meter.requireShort(length);
    return range(length).map((index) => start + index * step);
  }

  #apply(operation: Operation, holder: unknown, args: unknown[]): unknown {
    const expression = [holder, ...args].find((value) => value instanceof RegExp);
    const apply = (): unknown => operation.apply(holder, args);
    return expression ? withinTimeLimit(`The expression ${expression}`, apply) : apply();
  }

  #expand({ args: parameters, body }: Node, args: unknown[]): string {
    const keywords = args.find((value) => memberOf(value, "__keywords"));
    const inOrder = args.filter((value) => !keywords || value !== keywords);
    const scope = new Scope(new Map());
    const declared = parameters.children.flatMap((one) =>
      one.typename === "KeywordArgs" ? one.children : one,
    );
    for (const [index, { key, value }] of declared.entries()) {
      const name = key ? key.value : value;
      const given = index < inOrder.length ? inOrder[index] : memberOf(keywords, name);
      scope.vars.set(name, given === undefined && key ? this.#value(value as Node, scope) : given);
    }
    return this.text(body, new Scope(scope.vars, new Scope(new Map(this.#top.vars))));
  }
}

/** A config's tests share a few templates. */
export class Templates {
  readonly #parsed = new Map<string, Node>();

  constructor(readonly meter: TemplateMeter) {}

  render(template: string, vars: Vars): string {
    const root = this.#parsed.get(template) ?? nunjucks.parser.parse(template);
    this.#parsed.set(template, root);
    return new Rendering(vars, this.meter).text(root);
  }
}
