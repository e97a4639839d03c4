// A module of its own, so that a page with no island fetches it only after a dialog has been open.
export { followHistory } from '@lib/platform';
