export { SumPicture } from '@components/addition/SumPicture';
export { Run } from '@components/dice/Run';
export { Dialog } from '@components/ui/Dialog';
export { SavedList } from '@components/ui/SavedList';
export { ChooseDice } from './ChooseDice';
export { CountNext } from './CountNext';
export { ResultView } from './ResultView';
export { TallyView } from './TallyView';
