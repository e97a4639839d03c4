/**
 * The activities that `lib/dealing` makes, which the classroom offers too. They are apart from the
 * rest because a page is given the styles of every activity that it could fetch.
 */
export const DEALT = {
  glance: () => import('./glance'),
  story: () => import('./story'),
  families: () => import('./families'),
};
