import { routeOf } from "../../public/src/app/router.ts";
import { table } from "../support/inputs.js";
import { expect, test } from "./support.js";

test("each address has its route", () => {
  for (const [address, route] of [
    ["/", { kind: "home" }],
    ["/demo?lang=en", { kind: "demo" }],
    ["/r/٤٨٢٩١٣.", { kind: "room", code: "482913", offered: null }],
    ["/r/482913#seat=abc", { kind: "room", code: "482913", offered: "abc" }],
    ["/r/abc", { kind: "room", code: "", offered: null }],
    ["/Find/", { kind: "find", path: "/find" }],
    ["/demo/", { kind: "demo", path: "/demo" }],
    ["/482913#seat=abc", { kind: "room", path: "/r/482913", offered: "abc" }],
    ["/٤٨٢٩١٣/", { kind: "room", path: "/r/482913" }],
    ["/R/482913", { kind: "room", path: "/r/482913", watchOnly: false }],
    ["/TV/482913#seat=abc", { kind: "room", path: "/tv/482913", watchOnly: true, offered: null }],
    ["/C/482913#pass=0123456789abcdef", { kind: "room", code: "482913", path: "/c/482913#pass=0123456789abcdef" }],
    ["/Hide/", { kind: "hide", path: "/hide" }],
    ["/Daily/", { kind: "daily", path: "/daily", id: null }],
    ["/local/voyage-sonar", { kind: "voyage", id: "voyage-sonar" }],
    ["/local/pair-0a1b2c3d", { kind: "two-players", id: "pair-0a1b2c3d" }],
    ["/local", { kind: "notFound" }],
    ["/48", { kind: "notFound" }],
    ["/page-482913", { kind: "notFound" }],
    ["https://play.example//other.example/x", { kind: "notFound", path: "/other.example/x" }],
  ]) {
    expect(routeOf(new URL(address, "https://play.example")), address).toMatchObject(route);
  }
});

test("the page has a screen at just the addresses where the Worker answers 200", () => {
  function pageOf(route) {
    if ("id" in route) return route.id ? "local" : route.kind;
    if (route.kind === "notFound") return null;
    return route.watchOnly ? "tv" : route.kind;
  }
  for (const { path, page } of table("cases/addresses"))
    expect(pageOf(routeOf(new URL(`https://play.example${path}`))), path).toBe(page);
});
