/** What programs and computers fill in when nobody gave a name. */

const AUTHOR = new RegExp(
  "^((microsoft( office| word)?|ms office|office( 2004 test drive)?|windows|mac|guest|default|registered|authori[sz]ed|valued( \\w+)?|preferred)" +
    "[ -](user|customer|account|benutzer|anwender)|(utilisateur|usuario|utente|usuário) (de |di |do )?(microsoft office|windows)|" +
    "user ?\\d*|owner|admin(istrator)?|author( name)?|your name|unknown( author)?|un-?named|anonymous|none|" +
    "pc|hp|dell|lenovo|acer|asus|toshiba|calibre|python-docx|apache poi|docx4j|phpword|openxml( sdk)?|aspose.*|" +
    "microsoft( word| corporation)?|libreoffice|pandoc)$",
  "i",
);

const TITLE = /^(unknown( title)?|untitled( document| ?\d+)?|(word )?document ?\d*|no title|microsoft word - .*)$/i;

/** Each gives "" for a placeholder. */
export const realAuthor = (name: string) => (AUTHOR.test(name.trim()) ? "" : name);
export const realTitle = (title: string) => (TITLE.test(title.trim()) ? "" : title);
