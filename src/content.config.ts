import { glob } from 'astro/loaders';
import { z } from 'astro/zod';
import { defineCollection } from 'astro:content';
import type { Plan } from '@lib/lesson';
import { PLANS } from './content/plans';
import { checked } from './content/plans/checked';

const pages = defineCollection({
  loader: glob({ pattern: '**/*.mdx', base: './src/content' }),
  schema: z.object({
    /** For the browser's tab and search engines. */
    title: z.string(),
    description: z.string(),
    /** The heading on the page, when it is not the title. */
    heading: z.string().optional(),
    lead: z.string().optional(),
    /**
     * `guide` has contents and a reading column; `wide` the full width; `bare` no heading either.
     * `home` is wide, with a column beside its game; `table` is bare, and starts right at the bar.
     */
    frame: z.enum(['guide', 'wide', 'home', 'table', 'bare']).default('guide'),
  }),
});

// Checked now, because Astro can no longer fetch the activities by the time that it calls a loader.
const entries = await checked(PLANS);
const plans = defineCollection({
  loader: () => entries,
  schema: z.object({ order: z.number(), plan: z.custom<Plan>() }),
});

export const collections = { pages, plans };
