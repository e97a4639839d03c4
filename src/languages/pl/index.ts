import type { Translation } from '@lib/language';
import add from './catalogues/add';
import addition from './catalogues/addition';
import charts from './catalogues/charts';
import classChart from './catalogues/classChart';
import classroom from './catalogues/classroom';
import dealing from './catalogues/dealing';
import dice from './catalogues/dice';
import diceResults from './catalogues/diceResults';
import events from './catalogues/events';
import explorer from './catalogues/explorer';
import fair from './catalogues/fair';
import families from './catalogues/families';
import game from './catalogues/game';
import gameLink from './catalogues/gameLink';
import glance from './catalogues/glance';
import guide from './catalogues/guide';
import illustration from './catalogues/illustration';
import lesson from './catalogues/lesson';
import makes from './catalogues/makes';
import minute from './catalogues/minute';
import mystery from './catalogues/mystery';
import numbers from './catalogues/numbers';
import odds from './catalogues/odds';
import offline from './catalogues/offline';
import platform from './catalogues/platform';
import practice from './catalogues/practice';
import practiceRecords from './catalogues/practiceRecords';
import print from './catalogues/print';
import race from './catalogues/race';
import recordsPage from './catalogues/recordsPage';
import runs from './catalogues/runs';
import saves from './catalogues/saves';
import search from './catalogues/search';
import share from './catalogues/share';
import simulator from './catalogues/simulator';
import singleFile from './catalogues/singleFile';
import site from './catalogues/site';
import slide from './catalogues/slide';
import stage from './catalogues/stage';
import statistics from './catalogues/statistics';
import stories from './catalogues/stories';
import story from './catalogues/story';
import sums from './catalogues/sums';
import tablets from './catalogues/tablets';
import text from './catalogues/text';
import throws from './catalogues/throws';
import ui from './catalogues/ui';
import vote from './catalogues/vote';
import walk from './catalogues/walk';
import ways from './catalogues/ways';

const translation: Translation = {
  code: 'pl',
  catalogues: {
    add,
    addition,
    charts,
    classChart,
    classroom,
    dealing,
    dice,
    diceResults,
    events,
    explorer,
    fair,
    families,
    game,
    gameLink,
    glance,
    guide,
    illustration,
    lesson,
    makes,
    minute,
    mystery,
    numbers,
    odds,
    offline,
    platform,
    practice,
    practiceRecords,
    print,
    race,
    recordsPage,
    runs,
    saves,
    search,
    share,
    simulator,
    singleFile,
    site,
    slide,
    stage,
    statistics,
    stories,
    story,
    sums,
    tablets,
    text,
    throws,
    ui,
    vote,
    walk,
    ways,
  },
};

export default translation;
