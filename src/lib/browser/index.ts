export * from './history';
export * from './keys';
export * from './link';
export * from './link-settings';
export * from './motion';
export * from './schemas';
export * from './storage';
