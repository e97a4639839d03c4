// A module of its own, so that a game fetches only this much of practice, and only if it must.
export { recordTotal, takeBackTotal } from '@lib/practice';
