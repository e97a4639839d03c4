import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { useKeys } from '@components/stage/use-keys';
import { Icon } from '@components/ui/Icon';
import { Notice } from '@components/ui/Notice';
import { LANGUAGES } from '@lib/language';
import { lessonWords, minutesOf, nameOfPlan, timeUsed, type Plan, type Session } from '@lib/lesson';
import { device, keepScreenAwake } from '@lib/platform';
import { savedKeyChoice, stageWords, type Click } from '@lib/stage';
import { labelsOf, type Report } from '../messages';
import { BoardLanguage } from './BoardLanguage';
import { Preview } from './Preview';
import { Prose } from '@components/prose/Prose';
import type { StagedLesson } from '../staged-lesson';
import { StepNotes } from './StepNotes';
import { useBoard } from './use-board';
import './notes.css';

const MINUTE = 60_000;

function TimeUsed({ session, planned }: { session: Session; planned: number }): JSX.Element {
  const [, tick] = useState(0);
  useEffect(() => {
    const ticking = setInterval(() => tick(device.now()), MINUTE / 12);
    return () => clearInterval(ticking);
  }, []);
  return (
    <p>
      {Math.floor(timeUsed(session, device.now()) / MINUTE)} min gone, of {planned}
    </p>
  );
}

/** The label in the same place of another list. */
const paired = (label: string, from: readonly string[], to: readonly string[]): string =>
  to[from.indexOf(label)] ?? label;

function nextPress(report: Report, english: readonly string[], forward?: string): string {
  const { blank, choosing, labels } = report;
  const pointed = choosing?.labels[choosing.pointing - 1];
  if (choosing)
    return `Chooses “${pointed ? paired(pointed, labels, english) : stageWords.choices.carryOn}”`;
  return blank ? 'Brings the board back' : (forward ?? 'Nothing more');
}

/** The teacher's own window. It shows in English what the board reports, and passes every press to it. */
export function NotesWindow({ lesson, plan }: { lesson: StagedLesson; plan: Plan }): JSX.Element {
  const board = useBoard(nameOfPlan(plan), lesson.packed);
  const [unheard] = useState<Report>(() => ({
    session: lesson.link.read('').state,
    language: 'en',
    labels: [],
    blank: false,
  }));
  const [blocked, setBlocked] = useState(false);
  const report: Report = board.report ?? unheard;
  const session = useMemo(() => lesson.fit(report.session), [report]);
  const scene = useMemo(() => lesson.scene(session), [session]);
  const { step: number } = lesson.showing(session).slot;
  const step = plan.steps[number - 1];
  const answer = lesson.answer?.(session);
  const next = report.blank || report.choosing ? undefined : lesson.step(session, 'forward');
  const coming = next && lesson.scene(next).headline;
  const translated = report.language !== 'en';
  const { goTo, again } = lessonWords.tools;
  const choices = lesson
    .tools(session)
    .filter((tool) => tool.byClicker && 'onPress' in tool && !tool.off && tool.label !== again);

  const english = labelsOf(lesson, session);
  const use = (label: string, option?: number): void =>
    board.ask({ tool: { label: paired(label, english, report.labels), option } });
  const press = (pressed: Click): void => board.ask({ press: pressed });
  useKeys(
    (command) => command !== 'fullScreen' && command !== 'keys' && press(command),
    savedKeyChoice.read()?.letterKeys ?? true,
  );
  useEffect(() => keepScreenAwake(), []);
  useEffect(() => void (document.title = `Notes: ${plan.title}`), []);

  return (
    <div class="notes-window">
      <header class="felt">
        <h2>{plan.title}</h2>
        <TimeUsed session={session} planned={minutesOf(plan)} />
      </header>
      {board.lost && (
        <p class="notice" role="alert">
          These notes have lost the board. Its window may have been closed.
          <button type="button" class="button" onClick={() => setBlocked(!board.open())}>
            Open the board
          </button>
        </p>
      )}
      {blocked && board.lost && (
        <Notice>The browser blocked that window. Allow pop-ups for this site.</Notice>
      )}
      <div class="notes-parts">
        <section class="now" aria-label="On the board now">
          <div>
            <h3>
              On the board now{translated && ', put into English'}
              {report.blank && ' (blanked)'}
            </h3>
            <Preview activity={lesson} state={session} scene={scene} />
            <p class="visually-hidden" role="status">
              {scene.headline}
            </p>
            <BoardLanguage
              language={report.language}
              onChoose={(language) => board.ask({ language })}
            />
          </div>
          <dl>
            {translated && report.headline && (
              <>
                <dt>The class reads</dt>
                <dd>
                  <bdi lang={report.language} dir={LANGUAGES[report.language].direction}>
                    {report.headline}
                  </bdi>
                </dd>
              </>
            )}
            <dt>The next press</dt>
            <dd>
              {nextPress(report, english, scene.forward)}
              {coming && coming !== scene.headline && <small>The board will say “{coming}”</small>}
            </dd>
            {answer && <dt>The answer</dt>}
            {answer && <dd class="answer">{answer}</dd>}
          </dl>
        </section>
        {/* Links open in a tab, so that this window stays with the lesson. */}
        <section class="this-step" aria-label="Notes">
          <h3>
            {step?.title ?? (number === 0 ? 'Before you begin' : plan.sections[0]?.title)}
            {step && (
              <small>
                {lessonWords.place(number, plan.steps.length)} · {step.minutes} min
              </small>
            )}
          </h3>
          {step ? (
            <StepNotes step={step} target="_blank" />
          ) : (
            <div class="step-notes">
              <Prose
                target="_blank"
                text={
                  number === 0
                    ? `**Aim.** ${plan.aim}\n\n**Kit.** ${plan.kit}`
                    : (plan.sections[0]?.text ?? '')
                }
              />
            </div>
          )}
        </section>
        <ol class="steps" aria-label="Steps">
          {plan.steps.map(({ id, title, minutes }, index) => (
            <li key={id} class={index + 1 < number ? 'done' : undefined}>
              <button
                type="button"
                aria-current={index + 1 === number ? 'step' : undefined}
                onClick={() => index + 1 === number || use(goTo, index)}
              >
                <b>{index + 1}</b> <span>{title}</span> <small>{minutes} min</small>
              </button>
            </li>
          ))}
        </ol>
      </div>
      <footer>
        <button type="button" class="button" onClick={() => press('back')}>
          <Icon name="left" /> Back
        </button>
        {choices.map(({ label }) => (
          <button key={label} type="button" class="button" data-once onClick={() => use(label)}>
            {label}
          </button>
        ))}
        <button
          type="button"
          class="button primary"
          aria-disabled={!scene.forward}
          onClick={() => press('forward')}
        >
          Forward <Icon name="right" />
        </button>
      </footer>
    </div>
  );
}
