import explore from './explore';
import home from './home';
import odds from './odds';
import play from './play';
import printables from './printables';
import rules from './rules';
import sheets from './sheets';
import staged from './staged';

const pages: Pages = { explore, home, odds, play, printables, rules, sheets, staged };

export default pages;
