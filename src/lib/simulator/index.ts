export * from './fairness';
export * from './findings';
export * from './link';
export * from './play-slice';
export * from './presenting';
export * from './races';
export * from './runs';
export * from './settings';
