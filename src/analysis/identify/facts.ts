import { type ObjectCount, withoutPlaces } from '../census';
import type { Identity } from './identity';
import type { Statistics } from './statistics';

type SameInJson = 'kind' | 'period' | 'dx' | 'dy' | 'speed' | 'name' | 'apgcode' | 'incomplete';

/** An identity as JSON has it. What does not apply is left out. */
export interface IdentityJson extends Pick<Identity, SameInJson>, Partial<Statistics> {
  readonly generation: string;
  readonly objects?: ObjectCount[];
  readonly emits?: ObjectCount[];
  readonly seed?: string;
}

export function identityToJson(identity: Identity): IdentityJson {
  const { kind, generation, period, dx, dy, speed, name, apgcode, objects, emits } = identity;
  const optional = {
    ...{ period, dx, dy, speed, name, apgcode, ...identity.statistics, emits },
    objects: objects && withoutPlaces(objects),
    incomplete: identity.incomplete || undefined,
    seed: identity.seed?.toString(),
  };
  const given = Object.entries(optional).filter(([, value]) => value !== undefined);
  return { kind, generation: `${generation}`, ...Object.fromEntries(given) };
}
