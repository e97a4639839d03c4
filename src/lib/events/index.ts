export * from './choices';
export * from './link';
export * from './words';
