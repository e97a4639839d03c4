export * from './dice-looks';
export * from './fact-family';
export * from './facts';
export { FAMILIES, factsOf, familyOf, isInFamily, type Family } from './families';
export {
  PICTURES,
  type Addend,
  type Figure,
  type FramesFigure,
  type LineFigure,
  type PartsFigure,
  type Picture,
  type PipsFigure,
  type Problem,
  type RowsFigure,
  type Step,
  type Term,
  type Which,
} from './step';
export * from './steps';
export { afterShortcut, hasShortcut, threeAddends, type Shortcut } from './three-addends';
export * from './words';
