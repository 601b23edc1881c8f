/** @import { Place } from "../../net/local-transport.ts" */
/** @import { Services, Shell } from "../../ports.ts" */
import { NO_STORAGE } from "./storage.ts";
import { LocalLink } from "../../net/local-transport.ts";
import { RoomOrder } from "../new-game/game-creator.ts";
import { Session } from "./session.ts";
import { memoryOf } from "../../storage/local-games.ts";

/** A stay in a room that the device itself runs. As it stands, it is practice. */
export class LocalSession extends Session {
  /** @type {LocalLink | undefined} */
  link;
  #warned = false;

  /** @param {Omit<Place, "onUnkept">} place @param {Shell} shell @param {Services} services */
  constructor(place, shell, services) {
    const onUnkept = () => {
      if (!this.#warned) shell.toast({ kind: "news", phrase: ["local.unkept"], lasting: true });
      this.#warned = true;
    };
    /** @type {Services} */
    const onDevice = {
      ...services,
      seats: NO_STORAGE.seats,
      tab: memoryOf(services.games, place.id),
      openTransport: (_address, _token, listener) => {
        this.link = new LocalLink({ ...place, onUnkept }, services, listener);
        return this.link;
      },
    };
    super(place.id, shell, onDevice);
    // The next room may be the server's.
    this.order = new RoomOrder(shell, services);
  }

  /** @override */
  followOtherTabs() {
    this.link?.catchUp();
  }
}
