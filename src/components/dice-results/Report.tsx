import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { poolChart, ResultsTable } from '@activities/class-chart';
import { Figures } from '@components/charts/Figures';
import { tableOf } from '@components/charts/format';
import { Plot } from '@components/charts/Plot';
import { Table } from '@components/charts/Table';
import { countResults, type ClassResult, type Pool } from '@lib/dice-results';

interface Props {
  pool: Pool;
  results: readonly ClassResult[];
  revealed: boolean;
}

/** One pool on paper: its chart, its counts and its rows. */
export function Report({ pool, results, revealed }: Props): JSX.Element {
  const { title, summary, spec, figures } = useMemo(
    () => poolChart(pool, results, revealed),
    [results, revealed],
  );
  return (
    <div class="class-report">
      <figure>
        <figcaption>
          {title}: {countResults(pool, results)}
        </figcaption>
        <Plot title={title} spec={spec} />
        <p>{summary}</p>
      </figure>
      {figures ? (
        <div class="report-tables">
          <Table {...tableOf(spec)} />
          <div>
            <Figures {...figures} />
            <ol class="report-waits">
              {results.map(({ name, values }, at) => (
                <li key={at}>
                  <bdi>{name}</bdi> <b>{values[0]}</b>
                </li>
              ))}
            </ol>
          </div>
        </div>
      ) : (
        <>
          <Table {...tableOf(spec)} />
          <ResultsTable label="Our rows" pool={pool} results={results} whole />
        </>
      )}
    </div>
  );
}
