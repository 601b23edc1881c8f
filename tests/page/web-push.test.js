import { encrypt, importSecret } from "../../src/cloudflare/web-push.js";
import { expect, test } from "./support.js";

const bytes = (text) => Buffer.from(text, "base64url");

test("the server's encryption gives the example in RFC 8291, appendix A", async () => {
  const receiver = {
    p256dh: "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4",
    auth: "BTBZMqHH6r4Tts7J_aSIgg",
  };
  const secret = bytes("yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw");
  const sender = await importSecret(secret, { name: "ECDH", namedCurve: "P-256" }, "deriveBits");
  const body = await encrypt(
    "When I grow up, I want to be a watermelon",
    receiver,
    sender,
    bytes("DGv6ra1nlYgDCS1FRnbzlw"),
  );
  expect(Buffer.from(body).toString("base64url")).toBe(
    "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN",
  );
});
