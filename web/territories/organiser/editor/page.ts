export { default } from "../Organiser.tsx";
