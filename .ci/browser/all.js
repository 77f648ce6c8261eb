// The tests run in one process, so that they share a browser.

import { after } from "node:test";
import { browser } from "./support.js";
import "./stepper.js";
import "./playground.js";
import "./pages.js";

after(() => browser.close());
