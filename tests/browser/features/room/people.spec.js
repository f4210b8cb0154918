// People come, go and change devices. tests/web/features/room/people.test.js has the rules of it.
import { unfold, violationsIn } from "../../support.js";
import { Device, expect, test, twoSeated } from "./devices.js";

const confirm = ({ modal }) => modal.locator(".message .grave").click();

test("a room made from a family game leaves that game alone, and the child's help is hers", async ({
  device,
}) => {
  const [home, guest] = [await device(), await device()];
  await home.open("faces=letters&cards=8&tries=4,1");
  await home.fromMenu("みんなで遊ぶ");
  await home.page.getByRole("textbox", { name: "1人目" }).fill("ちか");
  await home.page.getByRole("textbox", { name: "2人目" }).fill("ママ");
  await home.press("はじめる");
  await expect(home.status).toHaveText("ちかの番");
  await home.pick(0);
  const before = [home.page.url(), await home.stored()];
  await home.fromMenu("はなれて遊ぶ");
  await home.button(/^部屋を作る/).waitFor();
  await home.back();
  await expect.poll(async () => [home.page.url(), await home.stored()]).toEqual(before);
  await home.fromMenu("はなれて遊ぶ", "部屋を作る", "ママ");
  const link = await home.link();
  await guest.join(link, "ばあば");
  await expect(guest.row("ママ")).toBeVisible();
  await expect(guest.modal).not.toContainText("4回");
  await home.press("+ この端末でもう1人");
  await home.press("ちか");
  await expect(guest.modal).toContainText(/ちか.?は4回はずすまで/);
  expect(await violationsIn(home.page)).toEqual([]);

  while (await home.modal.isVisible()) await home.page.keyboard.press("Escape");
  await expect(home.cards("up")).toHaveCount(1);
  await home.press("部屋へ");
  await home.press(/^カードとルール/);
  await home.modal.getByRole("switch").click();
  await home.press("決定");
  for (const [name, age] of [
    ["ママ", "おとな"],
    ["ばあば", "おとな"],
    ["ちか", "小さな子"],
  ]) {
    await home.modal.getByRole("group", { name }).getByRole("radio", { name: age }).click();
  }
  await home.press("決定");
  await expect(guest.modal).toContainText(/おまかせ.*ちか.?は/s);
  await home.start();

  await home.fromMenu("遊ぶ人", "ちか", "この人を消す");
  await confirm(home);
  await expect.poll(async () => JSON.stringify(await home.stored())).not.toContain("ちか");
  await guest.comesTo("戻るのを待っています");
});

test("a computer plays on for someone who leaves, and a guest takes over the dealing", async ({
  device,
}) => {
  const { maker, guest, link } = await twoSeated(device);
  await maker.press("部屋");
  await unfold(maker.modal);
  await maker.press("部屋を出る");
  await confirm(maker);
  await expect(guest.body).toContainText("ねこが部屋を出ました");
  await guest.press("続け方");
  await guest.press(/のかわりにコンピューター/);
  await guest.playToEnd();
  await guest.press("もう一回");

  const aunt = await device();
  await aunt.join(link, "おば");
  await expect(guest.notice).toContainText("おばが部屋に来ました");
  await aunt.comesTo("席につく", aunt.modal);
  await aunt.modal.getByRole("button", { name: "席につく" }).click();
  await guest.press("かわりに進める");
  await expect(guest.page.locator("[data-seat]")).toHaveText([/はな/, /おば/, /^(?!.*ねこ)/]);
  expect(await Promise.all([maker, guest, aunt].map((one) => one.countResults()))).toEqual([
    0, 1, 0,
  ]);
});

test("a phone that slept through a game's end and two more deals records it once", async ({
  device,
}) => {
  const { maker, guest } = await twoSeated(device, { query: "faces=letters&cards=4" });
  await guest.page.goto("about:blank");
  await maker.pick(...(await maker.pairs()));
  await maker.press("もう一回");
  await expect(maker.cards("down")).toHaveCount(4);
  await maker.press("部屋");
  await maker.start();
  await guest.back();
  await guest.comesTo("ねこの勝ち");
  await guest.reload();
  await guest.comesTo("あなたの番です");
  await expect(guest.body).toContainText("1勝 − 0勝");
  expect(await guest.countResults()).toBe(1);
});

test("a seat moves to a second tab or a new device, and removing or abandoning asks first", async ({
  device,
}) => {
  const query = "faces=letters&cards=8&first=2";
  const { maker, guest, link } = await twoSeated(device, { query });
  const tab = new Device(await guest.page.context().newPage());
  await tab.page.goto(link);
  await expect(tab.body).toContainText("あなたの番です");
  await expect(guest.body).toContainText("別のタブで開いています");
  await tab.pick(0);
  await maker.comesToShow(0);
  await maker.reload();

  await maker.press("部屋");
  await maker.press("外す (はな)");
  await confirm(maker);
  await expect(tab.body).toContainText("部屋から外れました");
  await maker.press("戻す (はな)");
  await expect(tab.body).toContainText("あなたの番です");
  await expect(tab.page.locator("#announcer")).toContainText("続けられます");
  await maker.press("新しいゲームをはじめる");
  await expect(maker.modal).toContainText("いまのゲームをやめますか");
  await maker.back();

  await tab.setHidden(true);
  const phone = await device();
  await phone.join(link, "はな");
  await phone.press("はい、この端末で続ける");
  await expect(phone.body).toContainText("あなたの番です");
  await phone.pick(5);
  await maker.comesToShow(5);
  await tab.setHidden(false);
  await expect(tab.body).toContainText("席は、ほかの端末に移りました");
});
