export { Banner } from "./Banner.tsx";
export { Scenes } from "./Scenes.tsx";
