import type { JSX } from "preact";
import { groupsOf, unique } from "../../collections.js";
import { severalModels } from "../column-table.js";
import { SIGNS, scoresBehind, worstFirst } from "../decision-table.js";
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

/** Figures without a sign of their own, since the row has one verdict. */
function ScoreView({
  one,
  baseline,
  href,
}: {
  one: AbilityScore;
  baseline: string;
  href: Href;
}): JSX.Element {
  const { score, finding, opens } = one;
  const figure = <Linked href={href(opens)}>{percent(score?.value)}</Linked>;
  if (!finding) return figure;
  return (
    <>
      <span class={finding.isLoss ? "bad" : undefined}>{finding.words}</span>{" "}
      <small>
        {figure} against {percent(finding.against)} in {baseline}
        {!finding.isPaired && ", on other items"}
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
  view(decision: Decision): JSX.Element | JSX.Element[] | string | undefined;
}

function columnsOf({ baseline, scores }: Overview, { decisions }: RunOutcome, href: Href): GridColumn[] {
  const hasAbilities = unique(scores.map(({ ability }) => ability)).length > 1;
  const columns: GridColumn[] = [
    { name: "Verdict", view: ({ verdict }) => <Verdict {...verdict} /> },
    {
      name: "Scores",
      view: (decision) =>
        scoresBehind(decision, scores).map((one) => (
          <p>
            {hasAbilities && `${one.ability}: `}
            <ScoreView one={one} baseline={baseline} href={href} />
          </p>
        )),
    },
    { name: "Why", view: CauseView },
    { name: "What to do", view: ({ advice }) => advice },
  ];
  return columns.filter(({ view }) => decisions.some(view));
}

/** The conclusion, and a row for each model in each language. The worst come first, and so are on the first screen. */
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
  const hasModels = severalModels(decisions);
  const rows = groupsOf(worstFirst(decisions), ({ language }) => language).flat();
  return (
    <>
      {!hasModels && <p class="subject">{decisions[0]?.model}</p>}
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
          {rows.map((decision) => (
            <tr>
              <th scope="row">
                {decision.language}
                {hasModels && <span class="model">{decision.model}</span>}
                {decision.place && <small>{PLACES[decision.place]}</small>}
              </th>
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
