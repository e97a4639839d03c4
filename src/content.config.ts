import { glob } from 'astro/loaders';
import { z } from 'astro/zod';
import { defineCollection } from 'astro:content';
import * as v from 'valibot';
import { planSchema } from '@lib/lesson';
import { PLANS } from './content/plans';

const pages = defineCollection({
  loader: glob({ pattern: '**/*.mdx', base: './src/content' }),
  schema: z.object({
    /** For the browser's tab and search engines. */
    title: z.string(),
    description: z.string(),
    /** The heading on the page, when it is not the title. */
    heading: z.string().optional(),
    lead: z.string().optional(),
    /** `guide` has contents and a reading column; `wide` the full width; `bare` no heading either. */
    frame: z.enum(['guide', 'wide', 'bare']).default('guide'),
  }),
});

const plans = defineCollection({
  loader: () => PLANS.map((plan, order) => ({ id: plan.path, order, plan })),
  schema: z.object({
    order: z.number(),
    plan: z.unknown().transform((plan) => v.parse(planSchema, plan)),
  }),
});

export const collections = { pages, plans };
