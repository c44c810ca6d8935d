import { createHash } from "node:crypto";
import type { JSX } from "preact";
import { render } from "preact-render-to-string";
import { itemAt } from "../../collections.js";
import { readText } from "../../data/text-files.js";
import { packagePath } from "../../installation.js";
import { EXPLORER } from "../filter.js";
import type { Cards, Chart, Finding, Summary } from "../findings.js";
import { slugsOf } from "../format.js";
import { tableToCsv } from "../table-csv.js";
import { tablesOf } from "../tables-of.js";
import { Download } from "./download.js";
import { embedded, hrefAmong } from "./embed.js";
import { DATA_ID } from "./explorer/data.js";
import { OverviewView, Verdict } from "./overview.js";
import type { Href } from "./table.js";
import { HeatMapView, TableView } from "./table.js";

/** In lines. A longer one is folded. */
const LONGEST_EXHIBIT = 30;

const STYLES = ["page.css", "overview.css", "explorer.css"];

const WIDE = 820;
const NARROW = 360;

function CardsView({ cards, href }: Pick<Cards, "cards"> & { href: Href }): JSX.Element {
  return (
    <div class="cards">
      {cards.map(({ heading, subheading, verdict, tone, facts, opens }) => (
        <article>
          <h3>
            {heading} {subheading && <small dir="auto">{subheading}</small>}
          </h3>
          <p>
            <Verdict tone={tone} words={verdict} />
          </p>
          <dl>
            {facts.map(({ name, text }) => (
              <>
                <dt>{name}</dt>
                <dd>{text}</dd>
              </>
            ))}
          </dl>
          {href(opens) && <a href={href(opens)}>Read the replies</a>}
        </article>
      ))}
    </div>
  );
}

async function chartView(chart: Chart, href: Href): Promise<JSX.Element> {
  const { drawChart, drawFigure } = await import("../charts/draw-chart.js");
  const drawn = (name: string, width: number): JSX.Element => (
    <div
      class={`chart ${name}`}
      dangerouslySetInnerHTML={{ __html: drawChart(chart, { width, href: ({ opens }) => href(opens) }) }}
    />
  );
  return (
    <>
      {chart.type === "heatmap" ? (
        <HeatMapView chart={chart} href={href} />
      ) : (
        [drawn("wide", WIDE), drawn("narrow", NARROW)]
      )}
      <Download title={chart.title} format="svg" content={drawFigure(chart)} />
      {chart.type === "heatmap" && (
        <Download title={chart.title} format="csv" content={tableToCsv(itemAt(tablesOf([chart]), 0))} />
      )}
    </>
  );
}

async function findingView(finding: Finding, href: Href): Promise<JSX.Element> {
  switch (finding.type) {
    case "statement":
      return (
        <>
          <Paragraphs texts={finding.paragraphs} />
          {finding.exhibits?.map(({ caption, text }) => (
            <figure>
              <figcaption>{caption}</figcaption>
              {text.split("\n").length > LONGEST_EXHIBIT ? (
                <details>
                  <summary>Show the text</summary>
                  <div class="text">{text}</div>
                </details>
              ) : (
                <div class="text">{text}</div>
              )}
            </figure>
          ))}
        </>
      );
    case "table":
      return (
        <>
          <TableView table={finding} href={href} />
          <Download title={finding.title} format="csv" content={tableToCsv(finding)} />
        </>
      );
    case "cards":
      return <CardsView cards={finding.cards} href={href} />;
    case "transcripts":
      return (
        <>
          <div class="explorer">
            <p>The transcripts need JavaScript. They are also in items.jsonl.</p>
          </div>
          <script
            type="application/gzip"
            id={DATA_ID}
            dangerouslySetInnerHTML={{ __html: embedded(finding) }}
          />
        </>
      );
    default:
      return chartView(finding, href);
  }
}

function Paragraphs({ texts }: { texts: string[] }): JSX.Element {
  return (
    <>
      {texts.map((text) => (
        <p>{text}</p>
      ))}
    </>
  );
}

/** One file that opens offline. Its policy lets nothing load or run but our own script. */
export async function renderHtml({
  title,
  overview,
  answer,
  warnings,
  findings,
  provenance,
}: Summary): Promise<string> {
  const styles = await Promise.all(STYLES.map((name) => readText(packagePath("assets", "report", name))));
  const script = await readText(packagePath("dist", "explorer.js"));
  const scriptHash = createHash("sha256").update(script).digest("base64");
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${scriptHash}'`;
  const href = hrefAmong(findings.find((finding) => finding.type === "transcripts"));
  const views = await Promise.all(findings.map((finding) => findingView(finding, href)));
  const ids = slugsOf(findings.map(({ type, title: name }) => (type === "transcripts" ? EXPLORER : name)));
  const outcome = overview?.outcome;
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content={policy} />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: styles.join("\n") }} />
      </head>
      <body>
        <header>
          <p class="brand">langgap</p>
          <h1>{title}</h1>
          {overview && outcome && <OverviewView overview={overview} outcome={outcome} href={href} />}
          <div class={outcome ? "answer brief" : "answer"}>
            <Paragraphs texts={outcome?.remarks ?? answer} />
          </div>
          {warnings.length > 0 && (
            <aside aria-label="Warnings">
              <Paragraphs texts={warnings} />
            </aside>
          )}
        </header>
        <nav aria-label="Contents">
          <ol>
            {findings.map((finding, index) => (
              <li>
                <a href={`#${ids[index]}`}>{finding.title}</a>
              </li>
            ))}
          </ol>
        </nav>
        <main>
          {findings.map(({ type, title: name, note }, index) => (
            <section id={ids[index]}>
              <h2 tabIndex={-1}>{name}</h2>
              {note && type === "transcripts" && <p class="note">{note}</p>}
              {views[index]}
              {note && type !== "transcripts" && <p class="note">{note}</p>}
            </section>
          ))}
        </main>
        <footer>
          <Paragraphs texts={provenance} />
        </footer>
        <script dangerouslySetInnerHTML={{ __html: script }} />
      </body>
    </html>
  );
  return `<!doctype html>\n${render(page)}\n`;
}
