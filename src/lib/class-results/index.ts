export * from './book';
export * from './decode';
export * from './link';
export * from './pool';
export * from './read';
export * from './store';
