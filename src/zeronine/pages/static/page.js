// Every plain page: the speaker reads it out.

import { readAloud, wireSpeakers, wordsOf } from "./lib/voice.js";

wireSpeakers(() => wordsOf(document));
readAloud(wordsOf(document));
