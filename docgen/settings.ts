import { groupBy, groupsOf } from "../lib/collections.js";
import { anchorOf, blocks, code, sentenceOf, table } from "./markdown.js";

/** A command's flag or argument, or a function's option. */
export interface Setting {
  name: string;
  /** The heading that it stands under in the help. */
  group?: string;
  /** Its row in a table. */
  cells: string[];
}

interface Facts {
  help: string;
  choices?: readonly string[];
  defaultValue?: string;
  isRequired?: boolean;
}

const STATED_DEFAULT = /^(.*) \(default: (.*)\)$/;

/** A setting is described once for the whole page when this many commands or functions have it. */
const FEWEST_SHARING = 6;

export function describeSetting({ help, choices = [], defaultValue, isRequired }: Facts): string {
  const [, meaning = help, statedDefault] = STATED_DEFAULT.exec(help) ?? [];
  const usual = statedDefault ?? defaultValue;
  const hasUnnamedChoices = choices.some((choice) => !help.includes(choice));
  const sentences = [
    sentenceOf(meaning),
    hasUnnamedChoices && `The choices are ${choices.map(code).join(", ")}.`,
    usual && (usual.includes(" ") ? sentenceOf(`the default is ${usual}`) : `The default is ${code(usual)}.`),
    isRequired && "It is required.",
  ];
  return sentences.filter(Boolean).join(" ");
}

function headingOf({ group = "General" }: Setting): string {
  return group;
}

/** Prints the settings of a page, so that those which many commands or functions have stand in one place. */
export class SettingTables {
  readonly #columns: string[];
  readonly #shared = new Map<string, Setting>();

  /** `everyUse` has a setting once for each command or function that takes it. */
  constructor(columns: string[], everyUse: Setting[]) {
    this.#columns = columns;
    for (const [name, uses] of groupBy(everyUse, (setting) => setting.name)) {
      // A name may have several meanings, and only one that most of its uses have can stand for it.
      const meanings = groupsOf(uses, (setting) => setting.cells);
      const [commonest = []] = meanings.toSorted((first, second) => second.length - first.length);
      const example = commonest.find(({ group }) => group) ?? commonest[0];
      const isShared = commonest.length >= FEWEST_SHARING && commonest.length > uses.length / 2;
      if (example && isShared) this.#shared.set(name, example);
    }
  }

  #sharedAs({ name, cells }: Setting): Setting | undefined {
    const shared = this.#shared.get(name);
    return shared?.cells.join() === cells.join() ? shared : undefined;
  }

  #table(settings: Setting[]): string | undefined {
    const rows = settings.map(({ cells }) => cells);
    return table(this.#columns, rows);
  }

  /** One command's or function's own settings in a table, and links to its shared ones after `introduction`. */
  of(settings: Setting[], introduction: string): string {
    const own = settings.filter((setting) => !this.#sharedAs(setting));
    const shared = settings.flatMap((setting) => this.#sharedAs(setting) ?? []);
    const links = [...groupBy(shared, headingOf)].map(([heading, members]) => {
      const names = members.map(({ name }) => code(name));
      return `- [${heading}](${anchorOf(heading)}): ${names.join(", ")}`;
    });
    return blocks(this.#table(own), links.length > 0 && introduction, links.join("\n"));
  }

  /** The sections that those links lead to. */
  sharedSections(): string {
    const groups = [...groupBy(this.#shared.values(), headingOf)];
    return blocks(...groups.flatMap(([heading, members]) => [`### ${heading}`, this.#table(members)]));
  }
}
