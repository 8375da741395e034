import { useBookAnswer } from "../reader";

/** When and where each scene happens, as far as the book has been read. Each use is a call, so a list makes one. */
export const useTimeline = () => useBookAnswer("book.timeline", {});
