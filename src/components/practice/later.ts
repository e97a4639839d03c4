export { Finish } from './Finish';
export { Hint } from './Hint';
