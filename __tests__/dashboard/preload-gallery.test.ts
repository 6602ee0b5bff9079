import { preloadGallery } from '../../src/dashboard/commands/gallery';
import { SHIPPED_NAMES, shippedModel } from '../../src/rules/model/shipped';
import { FakeClock } from '../support/fake-clock';

jest.mock('../../src/rules/model/shipped', () => {
  const actual = jest.requireActual('../../src/rules/model/shipped');
  return { ...actual, shippedModel: jest.fn(actual.shippedModel) };
});
const loaded = () => jest.mocked(shippedModel).mock.calls.flat();
beforeEach(() => jest.mocked(shippedModel).mockClear());

it('preloads every model, one at a time', async () => {
  const clock = new FakeClock();
  preloadGallery(clock);
  await clock.advance(510);
  expect(loaded()).toEqual(['Livestock']);
  await clock.advance(1000);
  expect([...new Set(loaded())]).toEqual(SHIPPED_NAMES);
});

it('stops preloading when it is cancelled', async () => {
  const clock = new FakeClock();
  const cancel = preloadGallery(clock);
  await clock.advance(510);
  cancel();
  await clock.advance(1000);
  expect(loaded()).toEqual(['Livestock']);
});
