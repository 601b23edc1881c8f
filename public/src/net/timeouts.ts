// A socket's timeouts, which adapt to its round trip, and its backoff.

const [LEAST_CONNECT_MS, LEAST_SILENCE_MS, MOST_MS] = [5000, 3000, 30_000];
/** TCP, TLS and the upgrade take one round trip each, and one is spare. */
const ROUND_TRIPS_TO_CONNECT = 4;
/** The weight that the old estimate keeps after a quicker answer. */
const MEMORY = 0.7;
const [FIRST_RETRY_MS, RETRY_GROWTH, LAST_RETRY_MS] = [250, 1.5, 60_000];
const LEAST_RETRY_IF_TURNED_AWAY_MS = 5000;

export class Timeouts {
  /** The connect timeout as of the last successful connect. */
  asLastConnect = MOST_MS;
  #roundTrip = 0;
  #retry = FIRST_RETRY_MS;

  get forConnect() {
    return Math.min(MOST_MS, Math.max(LEAST_CONNECT_MS, ROUND_TRIPS_TO_CONNECT * this.#roundTrip));
  }

  /** How long to wait for any message at all, after sending one. */
  get forSilence() {
    return Math.min(MOST_MS, Math.max(LEAST_SILENCE_MS, 2 * this.#roundTrip));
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
    this.#roundTrip = Math.max(time, MEMORY * this.#roundTrip + (1 - MEMORY) * time);
  }

  /** The wait before the next attempt, which is longer each time. */
  nextRetry(turnedAway: boolean) {
    const wait = Math.max(this.#retry, turnedAway ? LEAST_RETRY_IF_TURNED_AWAY_MS : 0);
    this.#retry = Math.min(LAST_RETRY_MS, wait * RETRY_GROWTH);
    return wait;
  }

  retrySoon() {
    this.#retry = FIRST_RETRY_MS;
  }
}
