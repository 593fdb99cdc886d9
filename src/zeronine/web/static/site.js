// The server's one script. `scripts/bundle.py` joins it and all that it imports into `built/site.js`.

import { mountPage } from "../../pages/static/lib/mounting.js";
import { SCRIPTS } from "../../pages/static/scripts.js";
import { mount as following } from "./classroom/following.js";
import { mount as office } from "./classroom/office.js";
import { mount as planning } from "./classroom/planning.js";
import { mount as refreshing } from "./classroom/refreshing.js";
import { mount as report } from "./classroom/report.js";
import { keepNothingForBack } from "./history.js";
import { Leaving } from "./network/leaving.js";
import { OVER_THE_NETWORK } from "./network/transport.js";
import { mount as seats } from "./seats.js";

/** @param {import("../../pages/static/lib/mounting.js").Page} page */
const leaving = (page) => new Leaving(page).start();

const unmount = mountPage(
  { ...SCRIPTS, following, leaving, office, planning, refreshing, report, seats },
  OVER_THE_NETWORK,
  Reflect.get(window, "catalogue"),
);
keepNothingForBack(unmount);
