import {
  ADDENDS,
  factsOf,
  FAMILIES,
  additionWords,
  isInFamily,
  threeAddends,
  type Fact,
  type Family,
} from '@lib/addition';
import { FACES, throwsWith, totalOf, type AnyThrow } from '@lib/rules';
import { KITS, type Faces } from '@lib/sums';
import { words } from './words';

export const SUM_KINDS = [
  'one',
  'to5',
  'to6',
  'to10',
  'to12',
  'to20',
  'doubles',
  'nearDoubles',
  'ten',
  'pastTen',
  'missing',
  'three',
] as const;
type SumKind = (typeof SUM_KINDS)[number];

/** What a run of sums is about: a kind of throw, a family of facts, or a link's own list. */
export const TOPIC_KINDS = [...SUM_KINDS, ...FAMILIES, 'facts'] as const;
export type TopicKind = (typeof TOPIC_KINDS)[number];

export function nameTopic(kind: TopicKind): string {
  return kind === 'facts'
    ? words.ourSums
    : isFamily(kind)
      ? additionWords.families[kind]
      : words.kinds[kind];
}

/** Which sums are to come. */
export interface Topic {
  readonly kind: TopicKind;
  readonly faces: Faces;
  /** The total is given, and the amber die is the question. */
  readonly missing: boolean;
  /** A link's list. It stays on offer while another kind is on show. */
  readonly facts: readonly Fact[];
}

const upTo = (most: number) => (dice: AnyThrow) => totalOf(dice) <= most;

/** The throws of two dice that belong to each kind. One die is the first of two. */
const BELONGS: Record<Exclude<SumKind, 'three'>, (dice: AnyThrow) => boolean> = {
  one: ([, second]) => second === 1,
  to5: upTo(5),
  to6: upTo(6),
  to10: upTo(10),
  to12: upTo(12),
  to20: upTo(20),
  doubles: ([first, second]) => first === second,
  nearDoubles: ([first, second]) => Math.abs(first! - second!) === 1,
  ten: (dice) => totalOf(dice) === 10,
  pastTen: (dice) => totalOf(dice) > 10,
  missing: () => true,
};

export function isFamily(kind: TopicKind): kind is Family {
  return FAMILIES.includes(kind as Family);
}

const DOUBLING: readonly Family[] = ['doubles5', 'near10', 'doubles20'];

/** The family whose strategy a kind of sum is there to teach, if it names one. */
export function familyTaught(kind: TopicKind, dice: AnyThrow): Family | undefined {
  if (isFamily(kind)) return kind;
  const doubling = kind === 'doubles' || kind === 'nearDoubles';
  return doubling ? DOUBLING.find((family) => isInFamily(dice as Fact, family)) : undefined;
}

/** Whether ordinary dice are too few for it. */
export function needsAllFaces(kind: TopicKind): boolean {
  return kind === 'to20' || kind === 'facts' || isFamily(kind);
}

export function facesOf({ kind, faces }: Topic): Faces {
  return needsAllFaces(kind) ? '0-10' : faces;
}

/** The kind that leaves no throw of these dice out. */
export function everyThrowOf(faces: Faces): SumKind {
  return faces === '0-10' ? 'to20' : 'to12';
}

export function diceCountOf(kind: TopicKind): number {
  return kind === 'one' ? 1 : kind === 'three' ? 3 : 2;
}

/** Where every total is 10, asking for it would be no question. */
export function alwaysMakesTen(kind: TopicKind): boolean {
  return kind === 'ten' || kind === 'partners';
}

export function asksMissing({ kind, missing }: Pick<Topic, 'kind' | 'missing'>): boolean {
  return diceCountOf(kind) === 2 && (missing || kind === 'missing' || alwaysMakesTen(kind));
}

/** Whether a throw from a link can be asked as this kind of sum. */
export function suits(kind: TopicKind, dice: AnyThrow): boolean {
  const counted = dice.length === diceCountOf(kind) || (kind === 'one' && dice.length === 2);
  return counted && dice.every((face) => ADDENDS.includes(face));
}

export function throwsFor(topic: Topic): readonly AnyThrow[] {
  const { kind, faces, facts } = topic;
  if (kind === 'facts') return facts;
  if (kind === 'three') return threeAddends(faces === '0-10' ? 10 : FACES.length);
  return isFamily(kind) ? factsOf(kind) : throwsWith(KITS[facesOf(topic)]).filter(BELONGS[kind]);
}
