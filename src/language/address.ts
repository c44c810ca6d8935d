import { memoized } from "../memoized.js";
import type { LanguagePack } from "./pack.js";
import { ownProse } from "./prose.js";

export const FORMS_OF_ADDRESS = ["formal", "informal"] as const;

export type FormOfAddress = (typeof FORMS_OF_ADDRESS)[number];

/** The first word of each form that a reply has. */
export type AddressUsed = Partial<Record<FormOfAddress, string>>;

/** An expression with a capital minds letter case, as German's `Sie` needs. */
function compile(expression: string, { spaced }: LanguagePack): RegExp {
  const mindsCase = /\p{Lu}/u.test(expression.replace(/\\[pP]\{[^}]*\}|\\[A-Z]/g, ""));
  const source = spaced ? `(?<![\\p{L}\\p{M}\\d])(?:${expression})(?![\\p{L}\\p{M}\\d])` : expression;
  return new RegExp(source, mindsCase ? "mu" : "imu");
}

const expressionsOf = memoized((pack: LanguagePack) => ({
  formal: pack.address?.formal.map((expression) => compile(expression, pack)) ?? [],
  informal: pack.address?.informal.map((expression) => compile(expression, pack)) ?? [],
}));

/** How a reply addresses its reader, outside quotations and code. Empty where the pack knows no such forms. */
export function addressIn(reply: string, pack: LanguagePack): AddressUsed {
  const used: AddressUsed = {};
  if (!pack.address) return used;
  const prose = ownProse(reply.normalize().replace(/\p{Join_Control}/gu, ""));
  for (const form of FORMS_OF_ADDRESS) {
    const word = expressionsOf(pack)
      [form].map((expression) => expression.exec(prose)?.[0])
      .find(Boolean);
    if (word) used[form] = word;
  }
  return used;
}
