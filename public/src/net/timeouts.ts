// A socket's timeouts, which adapt to its round trip, and its backoff.

const [MIN_CONNECT_MS, MIN_SILENCE_MS, MAX_TIMEOUT_MS] = [5000, 3000, 30_000];
/** TCP, TLS and the upgrade take one round trip each, and one is spare. */
const ROUND_TRIPS_TO_CONNECT = 4;
/** The weight that the old estimate keeps after a quicker answer. */
const SMOOTHING = 0.7;
const [FIRST_RETRY_MS, RETRY_GROWTH, MAX_RETRY_MS] = [250, 1.5, 60_000];
const MIN_RETRY_IF_REFUSED_MS = 5000;

export class Timeouts {
  /** The connect timeout as of the last successful connect. */
  asLastConnect = MAX_TIMEOUT_MS;
  #roundTrip = 0;
  #retry = FIRST_RETRY_MS;

  get forConnect() {
    return Math.min(MAX_TIMEOUT_MS, Math.max(MIN_CONNECT_MS, ROUND_TRIPS_TO_CONNECT * this.#roundTrip));
  }

  /** How long to wait for any message at all, after sending one. */
  get forSilence() {
    return Math.min(MAX_TIMEOUT_MS, Math.max(MIN_SILENCE_MS, 2 * this.#roundTrip));
  }

  /** Replaces the estimate, since this may be a new network. */
  connectTook(time: number) {
    this.#roundTrip = time;
    this.asLastConnect = this.forConnect;
  }

  connectTimedOut() {
    this.#roundTrip = this.forConnect;
  }

  answerTook(time: number) {
    this.#roundTrip = Math.max(time, SMOOTHING * this.#roundTrip + (1 - SMOOTHING) * time);
  }

  /** The wait before the next attempt, which is longer each time. */
  nextRetry(refused: boolean) {
    const wait = Math.max(this.#retry, refused ? MIN_RETRY_IF_REFUSED_MS : 0);
    this.#retry = Math.min(MAX_RETRY_MS, wait * RETRY_GROWTH);
    return wait;
  }

  retrySoon() {
    this.#retry = FIRST_RETRY_MS;
  }
}
