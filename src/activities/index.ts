/** Every activity, by the name of its folder. Each is fetched when a page asks for it. */
export const ACTIVITIES = {
  add: () => import('./add'),
  race: () => import('./race'),
  ways: () => import('./ways'),
  walk: () => import('./walk'),
};
