export * from './experiment';
export * from './simulate';
export * from './totals';
export * from './trace';
