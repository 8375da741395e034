import "./comments.css";

export { addComment, adoptComments } from "./actions";
export { CommentsPanel } from "./CommentsPanel";
