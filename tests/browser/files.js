// What the tests that open a bridge file share.
import { buttonNamed, yourTurn } from "./playground.js";

export const OPEN_HANDS = { game: "bridge", level: "open" };
export const MARKUP = "<img src=x onerror=alert(1)>";
export const DEAL = "N:AKQ2.K54.A32.K32 JT9.QJT.KQJT.QJT 8765.A32.54.A654 43.9876.9876.987";

export async function openFile(page, panel, name, content) {
  await yourTurn(panel);
  const chooser = page.waitForEvent("filechooser");
  await buttonNamed(panel, "Open PBN or LIN…").click();
  await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

export const waitForStatus = (panel, text) => panel.getByRole("status").getByText(text).waitFor();
