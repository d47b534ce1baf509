// The entry for old browsers, chiefly televisions. scripts/legacy rewrites the styles to match.
import "core-js/stable";
import "./dom";
import "./inline_transforms";
import "./layout";
import "./legacy.css";
import "../app/main";
