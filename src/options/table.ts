import type { ModelChoice } from "../models/model-spec.js";

/** `code` is for what only a program can give, such as a function, and so has no flag. */
export type OptionKind = "switch" | "text" | "path" | "model" | "number" | "dollars" | "price" | "code";

export interface Range {
  least?: number;
  /** A bound that is itself not allowed, as is `below`. */
  above?: number;
  most?: number;
  below?: number;
  isWhole?: boolean;
}

/** All that is declared about an option. Its flag, its help, its type and its checks are made from this. */
export interface Option<Value = unknown, IsRequired extends boolean = boolean> {
  kind: OptionKind;
  /** It is shown by `--help` and in the manual's reference. A default goes last, as `(default: 5)`. */
  help?: string;
  /** For a switch: the help of its `--no-` flag. */
  offHelp?: string;
  /** What follows the flag in the help. A switch with one takes `on` or `off`. */
  placeholder?: string;
  /** Default: the option's name, with hyphens. */
  flag?: string;
  /** The heading that it stands under in the help. */
  group?: string;
  /** Set for a list. Its flag may be repeated, and may also take `a,b,c` unless this is `repeated`. */
  list?: "repeated" | "words" | "phrases";
  choices?: readonly string[];
  range?: Range;
  isRequired: IsRequired;
  /** True when the command line takes it as an argument, with no flag. */
  isArgument?: boolean;
  /** True when it says where things are on one machine, so that a run's recorded command leaves it out. */
  isLocal?: boolean;
  /** True when a program may give it in other forms than the flag's, which its study then checks. */
  hasOtherForms?: boolean;
  /** Never set. It carries the type of the option's value. */
  readonly value?: Value;
}

export type OptionTable = Record<string, Option>;

type RequiredNames<Table> = {
  [Name in keyof Table]: Table[Name] extends Option<unknown, true> ? Name : never;
}[keyof Table];

type ValueOf<Declared> = Declared extends Option<infer Value> ? Value : never;

/** The object that a function with these options takes. */
export type OptionsOf<Table> = { [Name in RequiredNames<Table>]: ValueOf<Table[Name]> } & {
  [Name in Exclude<keyof Table, RequiredNames<Table>>]?: ValueOf<Table[Name]>;
};

type Optional<Value> = Option<Value, false>;

export function toggle(help?: string): Optional<boolean> {
  return { kind: "switch", help, isRequired: false };
}

/** A switch that is on unless its `--no-` flag is given. */
export function optOut(offHelp: string): Optional<boolean> {
  return { kind: "switch", offHelp, isRequired: false };
}

export function text(placeholder: string, help?: string): Optional<string> {
  return { kind: "text", placeholder, help, isRequired: false };
}

/** A file or folder. It may also be a name, such as a dataset's, or `NAME=PATH`. */
export function path(placeholder: string, help?: string): Optional<string> {
  return { kind: "path", placeholder, help, isRequired: false };
}

export function model(help?: string): Optional<ModelChoice> {
  return { kind: "model", placeholder: "provider:name", help, isRequired: false };
}

export function choice<const Choice extends string>(
  placeholder: string,
  choices: readonly Choice[],
  help: string,
): Optional<Choice> {
  return { kind: "text", placeholder, choices, help, isRequired: false };
}

export function number(placeholder: string, range: Range, help: string): Optional<number> {
  return { kind: "number", placeholder, range, help, isRequired: false };
}

export function count(help: string, least = 1): Optional<number> {
  return number("n", { least, isWhole: true }, help);
}

export function points(help: string): Optional<number> {
  return number("points", { least: 0, most: 100 }, help);
}

export function codeOnly<Value>(help: string): Optional<Value> {
  return { kind: "code", help, isRequired: false };
}

function asList<Value>(option: Optional<Value>, list: Option["list"]): Optional<Value[]> {
  return { ...option, list, value: undefined };
}

/** A list whose flag is given once for each entry. */
export function repeatable<Value>(option: Optional<Value>): Optional<Value[]> {
  return asList(option, "repeated");
}

/** A list whose entries are parted by commas or spaces. */
export function wordList<Value>(option: Optional<Value>): Optional<Value[]> {
  return asList(option, "words");
}

/** A list whose entries are parted by commas, and may hold spaces. */
export function phraseList<Value>(option: Optional<Value>): Optional<Value[]> {
  return asList(option, "phrases");
}

export function required<Value>(option: Option<Value>): Option<Value, true> {
  return { ...option, isRequired: true };
}

/** A required option that the command line takes with no flag. */
export function argument<Value>(option: Option<Value>): Option<Value, true> {
  return { ...option, isRequired: true, isArgument: true };
}

export function withFlag<Declared extends Option>(flag: string, option: Declared): Declared {
  return { ...option, flag };
}

export function local<Declared extends Option>(option: Declared): Declared {
  return { ...option, isLocal: true };
}

export function withOtherForms<Value>(option: Option): Optional<Value> {
  return { ...option, hasOtherForms: true, isRequired: false, value: undefined };
}

/** A common option, with the meaning that it has in one command. */
export function reworded<Declared extends Option>(option: Declared, help: string): Declared {
  return { ...option, help };
}

/** A common option whose help states the default that it has in one command. The study applies that default. */
export function withDefault<Declared extends Option>(option: Declared, usual: string): Declared {
  const meaning = option.help?.replace(/ \(default: .*\)$/, "");
  return reworded(option, `${meaning} (default: ${usual})`);
}

export function grouped<Table extends OptionTable>(group: string, table: Table): Table {
  const entries = Object.entries(table).map(([name, option]) => [name, { ...option, group }]);
  return Object.fromEntries(entries);
}

export function without<Table extends object, Name extends keyof Table & string>(
  table: Table,
  ...names: Name[]
): Omit<Table, Name> {
  const entries = Object.entries(table).filter(([name]) => !names.includes(name as Name));
  return Object.fromEntries(entries) as Omit<Table, Name>;
}

/** The options that a table declares, for a study that hands its own on to another. */
export function pickOptions<Table extends OptionTable, Given extends object>(
  table: Table,
  options: Given,
): Pick<Given, keyof Given & keyof Table> {
  const entries = Object.entries(options).filter(([name]) => Object.hasOwn(table, name));
  return Object.fromEntries(entries) as Pick<Given, keyof Given & keyof Table>;
}

/** Without its hyphens in front. */
export function flagName(name: string, { flag }: Option): string {
  return flag ?? name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}
