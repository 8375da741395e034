/** A chapter that stands outside the numbering, such as a prologue. */
export function isUnnumbered(heading: string): boolean {
  return /^(prologue|epilogue|prolog|epilog|prelude|interlude|postscript|coda)\b\s*($|[\d.:—–\n-]|[IVX]+$)/i.test(
    heading.trim(),
  );
}
