// Chromium on Linux has no share sheet, so this mocks one. Whatever is shared is added to `window.shared`.
export function mockShareSheet({ page }, { files, refusal }) {
  return page.addInitScript(
    ([files, refusal]) => {
      window.shared = [];
      navigator.canShare = (data) => files || !data.files;
      navigator.share = async ({ text, files: [file] = [] }) => {
        const { width, height } = file ? await createImageBitmap(file) : {};
        const bytes = file && [...new Uint8Array(await crypto.subtle.digest("SHA-1", await file.arrayBuffer()))].join();
        window.shared.push({ text, type: file?.type, width, height, bytes });
        if (refusal) throw new DOMException("", refusal);
      };
    },
    [files, refusal],
  );
}
