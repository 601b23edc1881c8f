const FIRST_NAMES =
  "سارة,Omar,محمد عبد الله,Zed,أبو فهد,Christopher,نورة,Yusuf,مريم,Inès,خالد,Lina,هند,Tariq,ريم,Adam".split(",");

/** Different names of the usual lengths, in both scripts. */
export const namesFor = (count) =>
  Array.from({ length: count }, (_, index) => `${FIRST_NAMES[index % 16]} ${index >> 4 || ""}`.trim());
