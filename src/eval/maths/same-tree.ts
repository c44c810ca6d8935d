import { itemAt, range } from "../../collections.js";
import { evaluate, SAMPLE_POINTS } from "./evaluate.js";
import { type Branch, branch, hasHead, isNumeral, type Tree } from "./parse.js";
import { areEqual, divide } from "./quantity.js";

const UNORDERED = ["set", "union", "chain"];
const INEQUALITIES = ["<", "\\le"];
const MINUS_INFINITY = branch("-", "0", "infty");
/** A decimal with this many significant digits stands for any value that rounds to it. */
const TRUSTED_DIGITS = 6;

function withSigns(tree: Tree, plus: string, minus: string): Tree {
  if (typeof tree === "string") return tree;
  const head = { "\\pm": plus, "\\mp": minus }[tree.head] ?? tree.head;
  return branch(head, ...tree.parts.map((part) => withSigns(part, plus, minus)));
}

/** Lists are sets, `1 ± 2` is a set of two, and brackets around the whole say nothing. */
function normalised(tree: Tree): Tree {
  if (hasHead(tree, "group")) return normalised(itemAt(tree.parts, 0));
  const items = (hasHead(tree, "list", "set") ? tree.parts : [tree]).flatMap((item) => {
    const signed = [withSigns(item, "+", "-"), withSigns(item, "-", "+")];
    return JSON.stringify(signed[0]) === JSON.stringify(item) ? [item] : signed;
  });
  return items.length === 1 ? itemAt(items, 0) : branch("set", ...items);
}

function roundsTo(tree: Tree, decimal: Tree): boolean {
  if (hasHead(decimal, "-") && decimal.parts[0] === "0") {
    return roundsTo(branch("-", "0", tree), itemAt(decimal.parts, 1));
  }
  if (!isNumeral(decimal) || isNumeral(tree)) return false;
  const places = decimal.split(".")[1]?.length ?? 0;
  if (places < 3 || decimal.replace(/^[0.]+|\./g, "").length < TRUSTED_DIGITS) return false;
  const { real, imaginary } = evaluate(tree, 0);
  return imaginary === 0 && Math.abs(real - Number(decimal)) <= 0.5 * 10 ** -places;
}

/** Undefined when there is no point at which both have a value. */
function sameValue(first: Tree, second: Tree): boolean | undefined {
  let verdict: boolean | undefined;
  for (const point of range(SAMPLE_POINTS)) {
    verdict = areEqual(evaluate(first, point), evaluate(second, point)) ?? verdict;
    if (verdict === false) return roundsTo(first, second) || roundsTo(second, first);
  }
  return verdict;
}

/** One is the other with terms moved across, or multiplied through: by a positive number, for an inequality. */
function sameRelation(first: Branch, second: Branch): boolean {
  const ratios = range(SAMPLE_POINTS).map((point) =>
    divide(evaluate(branch("-", ...first.parts), point), evaluate(branch("-", ...second.parts), point)),
  );
  const known = ratios.filter(({ real }) => Number.isFinite(real));
  const [ratio] = known;
  if (!ratio || known.length < 3 || !known.every((other) => areEqual(ratio, other))) return false;
  return INEQUALITIES.includes(first.head) ? ratio.real > 0 : ratio.real !== 0;
}

function alike(first: Tree, second: Tree): boolean {
  const byValue = sameValue(first, second);
  if (byValue !== undefined) return byValue;
  const a = bare(first);
  const b = bare(second);
  if (typeof a === "string" || typeof b === "string") return a === b;
  if (a.head !== b.head) return false;
  if (UNORDERED.includes(a.head)) {
    const matches = a.parts.map((part) => b.parts.map((other) => alike(part, other)));
    return (
      matches.every((row) => row.includes(true)) && b.parts.every((_, at) => matches.some((row) => row[at]))
    );
  }
  if (["=", "\\ne", ...INEQUALITIES].includes(a.head) && sameRelation(a, b)) return true;
  return a.parts.length === b.parts.length && a.parts.every((part, at) => alike(part, itemAt(b.parts, at)));
}

/** Without needless brackets or a leading plus. */
function bare(tree: Tree): Tree {
  if (typeof tree === "string") return tree;
  const wrapped = tree.head === "group" || (tree.head === "+" && tree.parts[0] === "0");
  return wrapped ? bare(itemAt(tree.parts, tree.parts.length - 1)) : tree;
}

function isVariable(tree: Tree | undefined): tree is string {
  return typeof tree === "string" && !isNumeral(tree) && !["pi", "infty"].includes(tree);
}

/** `x`, `f(x)` or `(a, b)`. */
function isName(tree: Tree | undefined): boolean {
  if (hasHead(tree, "()")) return tree.parts.every(isVariable);
  return (
    isVariable(tree) ||
    (hasHead(tree, "*") && isVariable(tree.parts[0]) && hasHead(tree.parts[1], "group", "()"))
  );
}

/** What an answer says of its unknown, and the unknown's name if it has one. */
interface Statement {
  value: Tree;
  variable?: string;
}

function intervalOf(links: Branch[]): Statement | undefined {
  const variable = links
    .flatMap(({ parts }) => parts)
    .find((part): part is string => isVariable(part) && links.every(({ parts }) => parts.includes(part)));
  const lower = links.find(({ parts }) => parts[1] === variable);
  const upper = links.find(({ parts }) => parts[0] === variable);
  if (!variable || links.length !== [lower, upper].filter(Boolean).length) return undefined;
  const brackets = (lower?.head === "\\le" ? "[" : "(") + (upper?.head === "\\le" ? "]" : ")");
  return { variable, value: branch(brackets, lower?.parts[0] ?? MINUS_INFINITY, upper?.parts[1] ?? "infty") };
}

function statementOfSet({ parts }: Branch): Statement {
  const statements = parts.map(statementOf);
  const variables = new Set(statements.map(({ variable }) => variable));
  if (parts.every((part) => hasHead(part, "=")) && variables.size === parts.length) {
    const byName = statements.toSorted((a, b) => ((a.variable ?? "") < (b.variable ?? "") ? -1 : 1));
    return { value: branch("()", ...byName.map(({ value }) => value)) };
  }
  const head = parts.every((part) => hasHead(part, "chain", ...INEQUALITIES)) ? "union" : "set";
  return { value: branch(head, ...statements.map(({ value }) => value)), variable: statements[0]?.variable };
}

/** `x = 5` says 5, `x = 1, y = 2` says (1, 2), and `0 < x ≤ 1` says (0, 1]. */
function statementOf(tree: Tree): Statement {
  if (typeof tree === "string") return { value: tree };
  if (tree.head === "set" && tree.parts.length > 0) return statementOfSet(tree);
  if (tree.head === ":" && isVariable(tree.parts[0])) return statementOf(itemAt(tree.parts, 1));
  const links = (tree.head === "chain" ? tree.parts : [tree]) as Branch[];
  if (links.every((link) => hasHead(link, ...INEQUALITIES))) return intervalOf(links) ?? { value: tree };
  if (!links.every((link) => hasHead(link, "=", "\\in"))) return { value: tree };
  const left = itemAt(itemAt(links, 0).parts, 0);
  // Working such as 3 + 4 = 7 also ends in its result.
  const isWorking = sameValue(left, left) === true && areEqual(evaluate(left, 0), evaluate(left, 1));
  if (!isName(left) && !isWorking) return { value: tree };
  const value = normalised(itemAt(itemAt(links, links.length - 1).parts, 1));
  return { value, variable: isVariable(left) ? left : undefined };
}

export function sameTree(gold: Tree, answer: Tree): boolean {
  const first = normalised(gold);
  const second = normalised(answer);
  if (alike(first, second)) return true;
  const expected = statementOf(first);
  const given = statementOf(second);
  const agreeOnUnknown = !expected.variable || !given.variable || expected.variable === given.variable;
  return agreeOnUnknown && alike(expected.value, given.value);
}
