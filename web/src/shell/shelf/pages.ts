// Loaded only at the shelf's addresses.
export { ReportPage } from "./reports/ReportPage";
export { ShelfArrival } from "./ShelfArrival";
export { SetPage } from "./sets/SetPage";
