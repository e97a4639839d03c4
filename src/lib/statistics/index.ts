export * from './bins';
export * from './due';
export * from './luck';
export * from './significance';
export * from './summary';
