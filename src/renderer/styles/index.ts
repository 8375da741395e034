import "@fontsource-variable/inter/index.css";
import "@fontsource-variable/literata/opsz-italic.css";
import "@fontsource-variable/literata/opsz.css";
import "./tokens.css";
import "./base.css";
