export * from './findings';
export * from './link';
export * from './play-slice';
export * from './runs';
export * from './settings';
