declare module "data/play" {
  const play: import("./types.js").PlayData;
  export = play;
}
