import "./room.css";

export { Room } from "./Room";
