// Turn notices: the dialog that turns them on and off, and what the service worker must know to show them. It loads for
// that dialog, and on every visit while notices are on.

import "../../i18n/notices/index.ts";

export { noticeSettings } from "./dialog.ts";
export { subscribeSeats } from "./switch.ts";
export { updateWorker } from "./worker-state.ts";
