import { activity, RUN_VIEWS, type Runs } from '@activities/runs';
import type { Linked } from '@lib/platform';
import { SIMULATOR_LINK } from '@lib/simulator';
import { viewInLink } from '@lib/stage';

/** As the activity's, except that off the stage the theory shows unless the link hides it. */
export const PAGE_LINK: Linked<Runs> = {
  read(search) {
    const { state, problems } = activity.link.read(search);
    const { exact = !viewInLink(RUN_VIEWS, search) } = SIMULATOR_LINK.read(search).values;
    return { state: { ...state, revealed: exact }, problems };
  },
  write(runs, search) {
    const written = activity.link.write(runs, search);
    const usual = runs.revealed && !viewInLink(RUN_VIEWS, search);
    return usual ? SIMULATOR_LINK.query({ exact: undefined }, written) : written;
  },
};
