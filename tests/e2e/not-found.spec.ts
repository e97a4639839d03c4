import { expect, test } from './fixtures';

test.use({ expectedError: /status of 404/ });

test('a missing slash is added, and two at the start lead to no other host', async ({
  page,
  baseURL,
}) => {
  // Each address is read and refused, so that nothing is visited even if it is wrong.
  await page.addInitScript(() =>
    navigation.addEventListener('navigate', (event) => {
      window.ledTo = event.destination.url;
      event.preventDefault();
    }),
  );
  await page.goto(`${baseURL}//elsewhere.invalid/rules?need=3#top`);
  expect(await page.evaluate(() => window.ledTo)).toBe(
    `${baseURL}//elsewhere.invalid/rules/?need=3#top`,
  );
});
