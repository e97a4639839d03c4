import * as v from 'valibot';
import { illustrationSetting } from '@lib/illustration';
import { defineLink, linkProblem, shortText, whole } from '@lib/platform';
import { wholeSchema } from '@lib/saves';
import { acceptedBy, onBoard, type Activity, type ActivityTool } from '@lib/stage';
import { words } from './words';

/** One screen: a heading with a picture, or what to do in two or three numbered pictures. */
export interface Slide {
  readonly title?: string;
  /** A sentence under the pictures. */
  readonly line?: string;
  /** The sentence for the children to say. */
  readonly say?: string;
  /** For the teacher alone. */
  readonly answer?: string;
  readonly panels: readonly { readonly picture: string; readonly caption?: string }[];
  /** In minutes. */
  readonly timer?: number;
  /** When the timer was started. */
  readonly started?: number;
}

const PLACES = [1, 2, 3] as const;
const MINUTES = { min: 1, max: 60 };
const title = shortText(70);
const sentence = shortText(70);
const caption = shortText(36);
const answer = shortText(200);

const LINK = defineLink({
  title,
  line: sentence,
  say: sentence,
  answer,
  picture1: illustrationSetting,
  picture2: illustrationSetting,
  picture3: illustrationSetting,
  caption1: caption,
  caption2: caption,
  caption3: caption,
  timer: whole(MINUTES),
});

/** How much of the time is left, from 1 to 0. A clock that was put back finds it all left. */
export function shareLeft(minutes: number, started: number, now: number): number {
  return Math.min(1, Math.max(0, 1 - (now - started) / (minutes * 60_000)));
}

function tools(slide: Slide): ActivityTool<Slide>[] {
  if (!slide.timer) return [];
  const off = slide.started === undefined;
  return [
    {
      label: off ? words.startTimer(slide.timer) : words.stopTimer,
      byClicker: true,
      onPress: () => ({ ...slide, started: off ? Date.now() : undefined }),
    },
  ];
}

export const SLIDE: Activity<Slide> = {
  link: {
    read(search) {
      const { values, problems } = LINK.read(search);
      const { title, line, say, answer, timer } = values;
      const panels = PLACES.flatMap((place) => {
        const [picture, caption] = [values[`picture${place}`], values[`caption${place}`]];
        if (caption && !picture)
          problems.push(linkProblem(`caption${place}`, words.givenWith(`picture${place}`)));
        return picture ? [{ picture, caption }] : [];
      });
      return { state: { title, line, say, answer, timer, panels }, problems };
    },
    write: ({ title, line, say, answer, timer, panels }, search) =>
      LINK.query(
        {
          ...{ title, line, say, answer, timer },
          ...Object.fromEntries(
            PLACES.flatMap((place) => [
              [`picture${place}`, panels[place - 1]?.picture],
              [`caption${place}`, panels[place - 1]?.caption],
            ]),
          ),
        },
        search,
      ),
  },
  schema: v.object({
    title: v.optional(acceptedBy(title)),
    line: v.optional(acceptedBy(sentence)),
    say: v.optional(acceptedBy(sentence)),
    answer: v.optional(acceptedBy(answer)),
    panels: v.pipe(
      v.array(
        v.object({
          picture: acceptedBy(illustrationSetting),
          caption: v.optional(acceptedBy(caption)),
        }),
      ),
      v.maxLength(PLACES.length),
    ),
    timer: v.optional(wholeSchema(MINUTES)),
    started: v.optional(v.pipe(v.number(), v.finite())),
  }),
  step: () => undefined,
  scene: ({ title, line, say }) => ({
    headline: onBoard(title) ?? words.untitled,
    line: onBoard(line) ?? (say && words.quoted(onBoard(say))),
  }),
  tools,
  answer: (slide) => slide.answer,
};
