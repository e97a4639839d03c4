/** Every activity, by the name of its folder. Each is fetched when a page asks for it. */
export const ACTIVITIES = {
  add: () => import('./add'),
  game: () => import('./game'),
  race: () => import('./race'),
  ways: () => import('./ways'),
  walk: () => import('./walk'),
  slide: () => import('./slide'),
  tablets: () => import('./tablets'),
  runs: () => import('./runs'),
  throws: () => import('./throws'),
  mystery: () => import('./mystery'),
  fair: () => import('./fair'),
  'class-chart': () => import('./class-chart'),
  vote: () => import('./vote'),
  makes: () => import('./makes'),
};
