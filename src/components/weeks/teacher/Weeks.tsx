import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Icon } from '@components/ui/Icon';
import { device, href } from '@lib/platform';
import { nextLesson, NOTHING_TAUGHT, readTaught } from '@lib/taught';
import './weeks.css';

export interface Day {
  readonly name: string;
  readonly path: string;
  readonly title: string;
  readonly week: number;
  readonly day: number;
}

const THEMES = ['Numbers in the dice', 'Ways to add', 'Using what we know'];

/** The three weeks at a glance, with what this device has taught and what comes next. */
export function Weeks({ days }: { days: readonly Day[] }): JSX.Element {
  const [taught, setTaught] = useState(NOTHING_TAUGHT);
  useEffect(() => {
    const read = (): void => setTaught(readTaught(device));
    read();
    // Back from a lesson may bring this page back just as it was left.
    addEventListener('pageshow', read);
    return () => removeEventListener('pageshow', read);
  }, []);

  const wanted = nextLesson(
    days.map(({ name }) => name),
    taught,
  );
  const next = days.find(({ name }) => name === wanted) ?? days[0]!;
  const partWay = taught.last?.plan === wanted && !taught.last?.ended;
  const lead = !taught.last
    ? 'Begin with'
    : !wanted
      ? 'All taught. Again from'
      : partWay
        ? 'Part-way through'
        : 'Next up:';

  return (
    <div class="weeks">
      <p class="next-lesson">
        <span>
          <span class="note">
            {lead} week {next.week}, day {next.day}
          </span>
          <strong>{next.title}</strong>
        </span>
        <a class="button primary screen-only" href={href('/lesson/', `?plan=${next.name}`)}>
          {partWay ? 'Carry on' : 'Start lesson'} <Icon name="right" />
        </a>
      </p>
      {THEMES.map((theme, at) => (
        <div key={theme} class="week-row">
          <h3>
            <span class="note">Week {at + 1}</span> {theme}
          </h3>
          <ol>
            {days
              .filter(({ week }) => week === at + 1)
              .map(({ name, path, title, day }) => (
                <li key={name} class={taught.finished.includes(name) ? 'taught' : undefined}>
                  <a href={href(path)} aria-current={name === wanted ? 'step' : undefined}>
                    <span class="note">
                      Day {day}
                      {taught.finished.includes(name) && (
                        <span role="img" aria-label="taught">
                          {' '}
                          <Icon name="tick" />
                        </span>
                      )}
                    </span>{' '}
                    <span>{title}</span>
                  </a>
                </li>
              ))}
          </ol>
        </div>
      ))}
    </div>
  );
}
