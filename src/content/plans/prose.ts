import type { Plan } from '@lib/lesson';

type Section = Plan['sections'][number];

export const paragraphs = (...each: string[]): string => each.join('\n\n');
const points = (each: readonly string[]): string => each.map((point) => `- ${point}`).join('\n');

export const THE_GAME =
  'Make 1 to 12 in order, one number per throw. Up to 6, either die or the total counts; after that, only the total.';

export function watchFor(...slips: string[]): Section {
  return { id: 'watch-for', title: 'Watch for', text: points(slips) };
}

export function supportAndStretch(...each: string[]): Section {
  return { id: 'support-and-stretch', title: 'Support and stretch', text: paragraphs(...each) };
}

export function curriculumLinks(...links: string[]): Section {
  return {
    id: 'curriculum-links',
    title: 'Curriculum links',
    text: paragraphs(points(links), 'These are our own summaries, not an endorsement.'),
  };
}
