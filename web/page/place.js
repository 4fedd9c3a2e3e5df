// Where this copy of the page is. Some hosts show a folder's page without the last slash.

const name = location.pathname.split("/").pop();
const isFile = name.includes(".");

/** Ends with a slash. */
export const FOLDER = isFile
  ? location.pathname.slice(0, -name.length)
  : location.pathname.replace(/\/?$/, "/");
/** Whether a friend could open it by a link. */
export const IS_ON_WEB = location.protocol.startsWith("http");
/** Whether it is a folder's own page, and so has the files for installing beside it. */
export const IS_SITE = IS_ON_WEB && (!isFile || name === "index.html");
