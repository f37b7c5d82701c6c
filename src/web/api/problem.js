// Puts a failed exchange into words for a player, who has no use for curl, flags or pointers.
import { tr } from "../page/language.js";
import { capitalised, counted } from "../page/words.js";

/** @import { Exchange } from "./post.js" */

export class Problem {
  /**
   * @param {string} code The API's, or "no_reply" or "foreign_reply".
   * @param {string} words
   * @param {boolean} mayPass Whether the same request may succeed later.
   * @param {{detail?: string, line?: number}} document The API's, for other wordings.
   */
  constructor(code, words, mayPass, { detail = "", line } = {}) {
    this.code = code;
    this.words = words;
    this.mayPass = mayPass;
    this.detail = detail;
    this.line = line;
  }
}

/**
 * @param {string} text
 * @returns {Partial<Api.Problem>}
 */
function readDocument(text) {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

/** @type {Record<string, string>} The faults that are worded without the API's detail. */
const FAULTS = {
  no_reply: tr("cardrules cannot be reached. Check the connection.", "连接失败，请检查网络。"),
  too_hard: tr("The solver ran out of time on these cards.", "这副牌计算超时了。"),
  empty_body: tr("There is nothing to send.", "请先输入内容。"),
  body_too_large: tr("That is too much to send at once.", "内容太长，请删减后再试。"),
  internal_error: tr("cardrules failed, through no fault of yours.", "服务出错了，请重试。"),
};

/** @type {Record<string, string>} The detail is in English. Its first quotation goes at the *. */
const CHINESE_REFUSALS = {
  malformed_json: "JSON 格式有误，请检查括号、引号和逗号",
  missing_field: "缺少必填内容*",
  unknown_field: "没有*这个字段",
  invalid_card: "有无法识别的牌*",
  duplicate_card: "同一张牌出现的次数太多",
  wrong_card_count: "牌的张数不对",
  invalid_play: "上家出的牌不成牌型",
  illegal_move: "这一步不符合规则",
  deck_exhausted: "牌堆里的牌不够了",
};

/** @param {string} detail Loses the server's advice on curl. */
function plainDetail(detail) {
  return detail.replace(/\. curl -d drops them, so use --data-binary/, "");
}

/**
 * For a reply that a gateway wrote in the API's place.
 * @param {number} status
 */
export function foreignReply(status) {
  const words = tr(
    `Something other than cardrules answered, with status ${status}.`,
    `收到的不是 cardrules 的响应（状态码 ${status}）。`,
  );
  return new Problem("foreign_reply", words, true);
}

/** @type {(code: string, detail: string, line?: number) => string} */
function refusalWords(code, detail, line) {
  const fault = capitalised(code.replaceAll("_", " ").replace("json", "JSON"));
  const quoted = /"(.*?)"/.exec(detail);
  const chinese = (CHINESE_REFUSALS[code] ?? "内容有误*").replace("*", () =>
    quoted ? `“${quoted[1]}”` : "",
  );
  return tr(
    `${fault}${line ? ` on line ${line}` : ""}: ${detail}.`,
    `${line ? `第 ${line} 行：` : ""}${chinese}。`,
  );
}

/**
 * @param {Exchange} exchange
 * @returns {Problem | null}
 */
export function problemIn({ status, text, retryAfter }) {
  if (status === 200) return null;
  if (status === 0) return new Problem("no_reply", FAULTS.no_reply, true);
  const { code, detail: full, line } = readDocument(text);
  if (!code || !full) return foreignReply(status);
  if (code === "busy") {
    const seconds = Number(retryAfter);
    const words = tr(
      `The server is busy. Give it ${seconds ? counted(seconds, "second") : "a moment"}.`,
      `服务器繁忙，请${seconds ? ` ${seconds} 秒` : "稍"}后重试。`,
    );
    return new Problem(code, words, true);
  }
  const detail = plainDetail(full);
  const words = FAULTS[code] ?? refusalWords(code, detail, line);
  return new Problem(code, words, status >= 500 || code === "too_hard", { detail, line });
}
