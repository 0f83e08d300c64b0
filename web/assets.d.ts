declare module "*.css";
declare module "*?raw" {
  const text: string;
  export default text;
}
declare module "*?worker" {
  /** For `startWorker`. */
  const script: string;
  export default script;
}
