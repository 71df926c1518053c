import { defineWidget } from "../kit/widget.js";
import { sheetPaper } from "./paper.js";

export default defineWidget("md-sheet", sheetPaper);
