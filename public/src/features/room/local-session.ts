import type { Place } from "../../net/local-transport.ts";
import { LocalLink } from "../../net/local-transport.ts";
import type { Services, Shell } from "../../ports.ts";
import { memoryOf } from "../../storage/local-games.ts";
import { RoomOrder } from "../new-game/game-creator.ts";
import { Session } from "./session.ts";
import { NO_STORAGE } from "./storage.ts";

/** A stay in a room that the device itself runs. As it stands, it is practice. */
export class LocalSession extends Session {
  link: LocalLink | undefined;
  #warned = false;

  constructor(place: Omit<Place, "onUnkept">, shell: Shell, services: Services) {
    const onUnkept = () => {
      if (!this.#warned) shell.toast({ kind: "news", phrase: ["local.unkept"], lasting: true });
      this.#warned = true;
    };
    const onDevice: Services = {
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

  followOtherTabs() {
    this.link?.catchUp();
  }
}
