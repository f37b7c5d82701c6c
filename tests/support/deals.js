/** With eight voids and no touching cards, its table takes the solver far longer than any test. */
export const HARD_DEAL = "S:AQT8642.KJ9753.. KJ9753..AQT8642. ..KJ9753.AQT8642 .AQT8642..KJ9753";
