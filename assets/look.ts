// Imported here, not in the style sheet, so that the build lists the fonts' licences.
import '@fontsource-variable/inter/index.css';
import '@fontsource-variable/oswald/index.css';
import './base.css';
