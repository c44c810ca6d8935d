import type { JSX } from "preact";
import { unique } from "../../collections.js";
import { severalModels } from "../column-table.js";
import { SIGNS, scoresBehind } from "../decision-table.js";
import type { AbilityScore, Decision, Overview, RunOutcome, Tone } from "../findings.js";
import { formatCell } from "../format.js";
import type { Href } from "./table.js";
import { Linked } from "./table.js";

export function Verdict({ tone, words }: { tone?: Tone; words: string }): JSX.Element {
  return (
    <b class={`verdict ${tone ?? ""}`}>
      {tone && <span aria-hidden="true">{SIGNS[tone]} </span>}
      {words}
    </b>
  );
}

function percent(share: number | null | undefined): string {
  return formatCell(share ?? null, "percent");
}

interface Linking {
  baseline: string;
  href: Href;
}

/** Figures without a sign of their own, since the row has one verdict. */
function AbilityView({ one, baseline, href }: Linking & { one?: AbilityScore }): JSX.Element {
  if (!one?.finding)
    return one?.score ? <Linked href={href(one.opens)}>{percent(one.score.value)}</Linked> : <>–</>;
  const { words, against, isLoss, isPaired } = one.finding;
  return (
    <>
      <span class={isLoss ? "bad" : undefined}>{words}</span>
      <small>
        <Linked href={href(one.opens)}>{percent(one.score?.value)}</Linked> against {percent(against)} in{" "}
        {baseline}
        {!isPaired && ", on other items"}
      </small>
    </>
  );
}

function CauseView({ cause, grounds }: Decision): JSX.Element | undefined {
  if (!cause && grounds.length === 0) return undefined;
  return (
    <>
      {cause}
      {grounds.map(({ text }) => (
        <small>{text}</small>
      ))}
    </>
  );
}

const PLACES = { best: "Highest score here", tied: "Tied with the highest" };

interface GridColumn {
  name: string;
  view(decision: Decision): JSX.Element | string | undefined;
}

function columnsOf({ baseline, scores }: Overview, { decisions }: RunOutcome, href: Href): GridColumn[] {
  const model: GridColumn = {
    name: "Model",
    view: ({ model: label, place }) => (
      <>
        {label} {place && <small>{PLACES[place]}</small>}
      </>
    ),
  };
  const abilities = unique(scores.map(({ ability }) => ability)).map(
    (name): GridColumn => ({
      name,
      view(decision) {
        const one = scoresBehind(decision, scores).find(({ ability }) => ability === name);
        return <AbilityView one={one} baseline={baseline} href={href} />;
      },
    }),
  );
  const columns: GridColumn[] = [
    ...(severalModels(decisions) ? [model] : []),
    { name: "Verdict", view: ({ verdict }) => <Verdict {...verdict} /> },
    ...abilities,
    { name: "Why", view: CauseView },
    { name: "What to do", view: ({ advice }) => advice },
  ];
  return columns.filter(({ view }) => decisions.some(view));
}

/** The conclusion, and a row for each model in each language. On a phone each row becomes a card. */
export function OverviewView({
  overview,
  outcome,
  href,
}: {
  overview: Overview;
  outcome: RunOutcome;
  href: Href;
}): JSX.Element {
  const { conclusion, decisions } = outcome;
  const columns = columnsOf(overview, outcome, href);
  return (
    <>
      {!severalModels(decisions) && <p class="subject">{decisions[0]?.model}</p>}
      <p class={`conclusion ${conclusion.tone}`}>{conclusion.words}</p>
      <table class="overview">
        <thead>
          <tr>
            <th scope="col">Language</th>
            {columns.map(({ name }) => (
              <th scope="col">{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {decisions.map((decision) => (
            <tr>
              <th scope="row">{decision.language}</th>
              {columns.map(({ name, view }) => (
                <td data-name={name}>
                  <div>{view(decision) ?? "–"}</div>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
