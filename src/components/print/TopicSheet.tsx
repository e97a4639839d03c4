import type { JSX } from 'preact';
import { PartsAndWhole } from '@components/addition/PartsAndWhole';
import { StoryPicture } from '@components/addition/StoryPicture';
import { piecesOf, relatedFacts, type Fact } from '@lib/addition';
import { joinSentences } from '@lib/language';
import { createStorySheet, factsForTopic, printWords, type Sums, type FactTopic } from '@lib/print';
import { knownIn, tell, type Story } from '@lib/stories';
import { Box, Sentence } from './blanks';
import { Sheet } from './Sheet';
import './topic-sheet.css';

function StoryQuestion({ story, answered }: { story: Story; answered: boolean }): JSX.Element {
  const { telling, question, answer } = tell(story);
  return (
    <li>
      <p>
        {joinSentences(telling)} <b>{answered ? answer : question}</b>
      </p>
      <StoryPicture tableau={{ ...story, known: knownIn(story, answered), told: 3 }} />
      <Sentence dice={story.fact} answered={answered} />
    </li>
  );
}

/** The first four are missing their whole, and the rest a part. Every third has its total first. */
function FamilyQuestion(props: { fact: Fact; turn: number; answered: boolean }): JSX.Element {
  const { fact, turn, answered } = props;
  const blank = answered ? undefined : turn < 4 ? 2 : turn % 2;
  const known = [...fact, fact[0] + fact[1]].map((value, at) => (at === blank ? undefined : value));
  return (
    <li>
      <PartsAndWhole known={known} />
      <div>
        {relatedFacts(fact, turn % 3 === 2).map((sentence, at) => (
          <span key={at} class="sentence" dir="ltr">
            {piecesOf(sentence).map((piece, place) =>
              typeof piece === 'string' ? (
                <span key={place}>{piece}</span>
              ) : (
                <Box key={place}>{answered && piece.value}</Box>
              ),
            )}
          </span>
        ))}
      </div>
    </li>
  );
}

interface Props {
  topic: FactTopic;
  sums: Sums;
  seed: number;
  answered: boolean;
}

/** A sheet of number stories or of fact families, or its answers. */
export function TopicSheet({ topic, sums, seed, answered }: Props): JSX.Element {
  const words = printWords.topics;
  return (
    <Sheet
      title={(answered ? words.answers : words.names)[topic]}
      edition={words.edition(seed)}
      signed={answered ? undefined : printWords.sheet.name}
      foot={words.foot[topic]}
    >
      <p>{words.howTo[topic]}</p>
      <ul class={`topic-questions of-${topic}`}>
        {topic === 'stories'
          ? createStorySheet(sums, seed).map((story, at) => (
              <StoryQuestion key={at} story={story} answered={answered} />
            ))
          : factsForTopic(topic, sums, seed).map((fact, at) => (
              <FamilyQuestion key={at} fact={fact} turn={at} answered={answered} />
            ))}
      </ul>
    </Sheet>
  );
}
