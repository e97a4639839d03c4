// The styles and scripts travel compressed, which is what leaves room for the fonts and the charts.
import { inflateSync, strFromU8, strToU8 } from 'fflate';

function unpack(tag: 'style' | 'script'): void {
  const packed = document.getElementById(`packed-${tag}`)!.textContent!;
  const element = document.createElement(tag);
  element.textContent = strFromU8(inflateSync(strToU8(atob(packed), true)));
  document.head.appendChild(element);
}

addEventListener('DOMContentLoaded', function () {
  if (document.querySelector('.too-old')) return;
  unpack('style');
  unpack('script');
});
