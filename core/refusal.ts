import { type Phrase, say, type TextKey, translator } from './text/translate.ts';

/** A request that cannot be met, with its cause in words for the user. Any other error is a fault of ours. */
export class Refusal extends Error implements Phrase {
  readonly key: TextKey;
  readonly values: Record<string, string | number>;

  constructor(key: TextKey, values: Record<string, string | number> = {}) {
    super(say(translator('en'), { key, values }));
    this.key = key;
    this.values = values;
  }
}
