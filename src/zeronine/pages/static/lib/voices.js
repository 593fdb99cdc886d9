// Which of a device's voices reads to a child.

// Apple's jokes and robots. Their names may be translated, but their addresses are not.
const ODD_ADDRESS = /^com\.apple\.(eloquence|speech\.synthesis\.voice)\./;
const ODD_NAME = new RegExp(
  "^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|" +
    "Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|" +
    "Trinoids|Whisper|Wobble|Zarvox)\\b",
);

/**
 * @param {SpeechSynthesisVoice[]} voices @param {string} language of the page
 * @param {readonly string[]} wanted the browser's languages, which tell the accent
 * @returns {SpeechSynthesisVoice | null | undefined} null leaves it to the device; undefined is silence
 */
export function chooseVoice(voices, language, wanted) {
  const [tongue] = language.split("-"); // Any accent is better than silence.
  const speaksIt = (/** @type {SpeechSynthesisVoice} */ voice) => tagOf(voice).startsWith(tongue);
  const own = voices.filter((each) => each.localService && speaksIt(each));
  // Safari marks every voice as the default, which then says nothing.
  const defaults = voices.filter((each) => each.default);
  if (defaults.length === 1 && own.includes(defaults[0])) return defaults[0];
  const plain = own.filter((each) => !ODD_ADDRESS.test(each.voiceURI) && !ODD_NAME.test(each.name));
  const accents = wanted.flatMap((tag) =>
    plain.filter((each) => tagOf(each) === tag.toLowerCase()),
  );
  if (plain.length > 0) return accents[0] ?? plain[0];
  // Some browsers also list voices that send the words to their maker's servers.
  const mayGoOnline = voices.some((each) => !each.localService && (each.default || speaksIt(each)));
  return mayGoOnline ? own[0] : null;
}

/** Android writes `en_US`. @param {SpeechSynthesisVoice} voice */
function tagOf({ lang }) {
  return lang.toLowerCase().replace("_", "-");
}
