export { toDoc, toProse } from "./convert";
export { commentAnchors, insertBreak, selectedWords, toggleBold, toggleItalic, toggleQuote } from "./formatting";
export { insertJoint, insertPassage, jointAt, replaceSentences, seamAt, sentencesIn } from "./insert";
export { breaksOff, type Joint } from "./join";
export { drawLayer, type Layer } from "./layers";
export { schema } from "./schema";
export { changeInto, createEditorState } from "./state";
export { firstLetterOf, locate, offsetAt, positionAt, rangeOf, textOf, wordsIn } from "./text";
export { retype } from "./typography";
