export type { Distribution } from './distribution';
export * from './expected';
export * from './finish';
export * from './game-length';
export * from './waits';
export * from './ways';
export * from './win-chances';
export * from './plan';
export * from './samples';
