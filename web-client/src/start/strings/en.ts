const en = {
  failed: "This page didn't load properly. Check your connection and try again.",
  tooOld: (browsers: string) => `This browser is too old for Chautari. Update it, or use one of these: ${browsers}.`,
};

export type Strings = typeof en;
export default en;
