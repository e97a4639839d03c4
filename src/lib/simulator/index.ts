export * from './link';
export * from './play-slice';
export * from './races';
