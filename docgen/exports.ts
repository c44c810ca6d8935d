import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { isFunctionDeclaration, isIdentifier, isInterfaceDeclaration, type Node } from "typescript/ast";
import {
  API,
  type Checker,
  type Symbol as Named,
  SymbolFlags,
  type Type,
  TypeFormatFlags,
} from "typescript/sync";
import { unique } from "../lib/collections.js";
import type { Option, OptionTable } from "../lib/options/table.js";

export interface Field {
  name: string;
  type: string;
  isOptional: boolean;
  comment: string;
  /** Its entry in an option table, if it was made from one. */
  option?: Option;
}

export interface Signature {
  text: string;
  options: Field[];
}

/** A name that a package exports. */
export type Export = { name: string; comment: string } & (
  | { kind: "function"; signatures: Signature[]; resultTypes: string[] }
  | { kind: "class" | "alias"; text: string }
  | { kind: "interface" | "options"; heading: string; fields: Field[] }
);

const IN_FULL = TypeFormatFlags.NoTruncation | TypeFormatFlags.UseAliasDefinedOutsideCurrentScope;

function declarationsOf(symbol: Named): Node[] {
  return symbol.declarations.flatMap((handle) => handle.resolve() ?? []);
}

function textOf(declaration: Node): string {
  const text = declaration.getText().replace(/^(export )?(declare )?/, "");
  // The compiler indents its declarations by four spaces, and the manual by two.
  return text.replace(/^( +)\1/gm, "$1");
}

/** The question mark of an optional field already says that it may be undefined. */
function withoutUndefined(type: string): string {
  return type.replace(/^\((\(.*=>.*)\) \| undefined$|^(.*) \| undefined$/, "$1$2");
}

/** Reads what the compiler knows of a package's exports. */
class ExportReader {
  readonly #checker: Checker;
  readonly #exported: Map<string, Named>;

  constructor(checker: Checker, entry: Named) {
    this.#checker = checker;
    this.#exported = new Map(
      checker.getExportsOfModule(entry).map((symbol) => [symbol.name, this.#origin(symbol)]),
    );
  }

  #origin(symbol: Named): Named {
    return symbol.flags & SymbolFlags.Alias ? this.#checker.getAliasedSymbol(symbol) : symbol;
  }

  #commentOf(symbol: Named): string {
    return this.#checker.getDocumentationCommentOfSymbol(symbol).replace(/\s*\n\s*/g, " ");
  }

  /** The package's own types and constants that a piece of code names. */
  #namedIn(node: Node): Named[] {
    const found: Named[] = [];
    const symbol = isIdentifier(node) ? this.#checker.getSymbolAtLocation(node) : undefined;
    if (symbol) found.push(this.#origin(symbol));
    node.forEachChild((child) => void found.push(...this.#namedIn(child)));
    return found.filter(({ declarations }) =>
      declarations.some(({ path }) => !path.includes("/node_modules/")),
    );
  }

  /** The option tables from which a type is made, as in `interface Options extends OptionsOf<typeof TABLE>`. */
  async #tablesBehind(node: Node): Promise<OptionTable[]> {
    const parts = isInterfaceDeclaration(node) ? (node.heritageClauses ?? []) : [node];
    const tables: OptionTable[] = [];
    for (const symbol of parts.flatMap((part) => this.#namedIn(part))) {
      const [declaration] = declarationsOf(symbol);
      if (declaration && symbol.flags & SymbolFlags.Interface) {
        tables.push(...(await this.#tablesBehind(declaration)));
      } else if (declaration && symbol.name.endsWith("_OPTIONS")) {
        const path = declaration.getSourceFile().fileName.replace(/\.d\.ts$/, ".js");
        const module = await import(pathToFileURL(path).href);
        if (!module[symbol.name]) throw new Error(`${path} must export ${symbol.name}.`);
        tables.push(module[symbol.name]);
      }
    }
    return tables;
  }

  #fieldsOf(type: Type, tables: OptionTable[]): Field[] {
    const checker = this.#checker;
    const fields = checker.getPropertiesOfType(checker.getNonNullableType(type)).map((property) => {
      const { name, flags } = property;
      const isOptional = (flags & SymbolFlags.Optional) !== 0;
      const text = checker.typeToString(checker.getTypeOfSymbol(property), undefined, IN_FULL);
      return {
        name,
        type: isOptional ? withoutUndefined(text) : text,
        isOptional,
        comment: this.#commentOf(property),
        option: tables.find((table) => name in table)?.[name],
      };
    });
    // The compiler sorts the options by name, whereas a table lists the important ones first.
    const order = tables.flatMap(Object.keys);
    return fields.toSorted((first, second) => order.indexOf(first.name) - order.indexOf(second.name));
  }

  async #signatureOf(declaration: Node): Promise<Signature> {
    const text = textOf(declaration);
    const type = isFunctionDeclaration(declaration) ? declaration.parameters.at(-1)?.type : undefined;
    const tables = type ? await this.#tablesBehind(type) : [];
    if (!type || tables.length === 0) return { text, options: [] };
    const [named] = this.#namedIn(type);
    const [exportedAs] = [...this.#exported].find(([, symbol]) => symbol === named) ?? [];
    return {
      text: text.replace(textOf(type), exportedAs ?? "{ /* the options below */ }"),
      options: this.#fieldsOf(this.#checker.getTypeAtLocation(type), tables),
    };
  }

  /** The types of a function's result that are not exported, and so have no section of their own. */
  #resultTypesOf(declarations: Node[]): string[] {
    const results = declarations.filter(isFunctionDeclaration).flatMap(({ type }) => type ?? []);
    const exported = [...this.#exported.values()];
    const types = results
      .flatMap((result) => this.#namedIn(result))
      .filter((symbol) => symbol.flags & (SymbolFlags.Interface | SymbolFlags.TypeAlias));
    return unique(types.filter((symbol) => !exported.includes(symbol)))
      .flatMap(declarationsOf)
      .map(textOf);
  }

  async #read(name: string, symbol: Named): Promise<Export> {
    const about = { name, comment: this.#commentOf(symbol) };
    const declarations = declarationsOf(symbol);
    const text = declarations.map(textOf).join("\n");
    if (symbol.flags & SymbolFlags.Class) return { ...about, kind: "class", text };
    if (symbol.flags & SymbolFlags.Function) {
      const signatures = await Promise.all(declarations.map((overload) => this.#signatureOf(overload)));
      return { ...about, kind: "function", signatures, resultTypes: this.#resultTypesOf(declarations) };
    }
    const type = this.#checker.getDeclaredTypeOfSymbol(symbol);
    const [declaration] = declarations.filter(isInterfaceDeclaration);
    if (!declaration) {
      const meaning = this.#checker.typeToString(type, undefined, IN_FULL | TypeFormatFlags.InTypeAlias);
      return { ...about, kind: "alias", text: `${text.slice(0, text.lastIndexOf(" = "))} = ${meaning};` };
    }
    const tables = await this.#tablesBehind(declaration);
    const parameters = declaration.typeParameters?.map(textOf).join(", ");
    return {
      ...about,
      kind: tables.length > 0 ? "options" : "interface",
      heading: parameters ? `${name}<${parameters}>` : name,
      fields: this.#fieldsOf(type, tables),
    };
  }

  readAll(): Promise<Export[]> {
    return Promise.all([...this.#exported].map(([name, symbol]) => this.#read(name, symbol)));
  }
}

/** `path` is a built declaration file, such as `lib/index.d.ts`. The built code must lie beside it. */
export async function readExports(path: string): Promise<Export[]> {
  const api = new API({ cwd: process.cwd() });
  try {
    const program = api.createProgram([resolve(path)], { strict: true, types: ["node"] });
    const { checker } = program.getProject();
    const file = program.getSourceFile(resolve(path));
    const entry = file && checker.getSymbolAtLocation(file);
    if (!entry) throw new Error(`Cannot read ${path}. Run "npm run build" first.`);
    return await new ExportReader(checker, entry).readAll();
  } finally {
    api.close();
  }
}
