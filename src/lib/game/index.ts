export * from './dice';
export * from './generator';
export * from './names';
export * from './reducer';
export * from './setup';
export * from './state';
