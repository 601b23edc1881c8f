// How the tests, the benchmark and the pictures start Chromium.

/** Another name for loopback, which the browser treats as any plain-http site. */
export const LAN_NAME = "sufun.test";

export const LAUNCH_OPTIONS = {
  executablePath: process.env.CHROMIUM,
  args: ["--disable-quic", `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`],
};

export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
