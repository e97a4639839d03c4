export * from './choices';
export * from './hunt';
export * from './lesson';
export * from './link';
export * from './practice';
export * from './race';
export * from './scene';
export * from './store';
