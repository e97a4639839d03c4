export * from './catalogue';
export * from './format';
export * from './rich';
