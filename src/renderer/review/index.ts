import "./review.css";

export { reviewCast, reviewOnceRead } from "./actions";
