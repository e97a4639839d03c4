export * from './choices';
export * from './hunt';
export * from './lesson';
export * from './practice';
export * from './race';
export * from './scene';
