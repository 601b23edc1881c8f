/** The address of the bundled `widgets/strike-worker.js`. The build fills it in. */
declare const STRIKE_WORKER: string;
/** The same, for `css/gathering.css`. */
declare const GATHERING_STYLES: string;
