import { devanagari as n } from "../../../../i18n/digits";
import type en from "./en";

export default {
  moments: "निर्णायक क्षण",
  noMoments: "कुनै गोला खासै कमजोर थिएन।",
  noneOfYours: "तपाईंको कुनै गोला खासै कमजोर थिएन।",
  theirMoments: "विपक्षीले बिगारेका ठाउँ",
  instead: (cell, chance, best) => `${cell}: ${chance},\nउत्तम ${best}`,
  shot: (number, name, result) => `गोला ${n(number)}, ${name}: ${result}`,
  fired: "हानेको",
  best: "उत्तम",
  chance: "जहाजको सम्भावना, %",
  wasBest: "योभन्दा स्पष्ट राम्रो कोठा थिएन।",
  compared: (chance, cell, best) => `यसको सम्भावना ${chance} थियो, ${cell} को ${best}।`,
  noShip: {
    touches_hit: (cell) => `${cell} मा जहाज हुनै सक्दैनथ्यो: त्यसले गोला लागिसकेको जहाजलाई छुन्थ्यो।`,
    no_room: (cell) => `${cell} मा जहाज हुनै सक्दैनथ्यो: बाँकी कुनै जहाज त्यहाँ अटाउँदैनथ्यो।`,
    no_fleet: (cell) => `${cell} मा जहाज हुनै सक्दैनथ्यो: त्यसो भए बाँकी बेडा लागेका र चुकेका गोलासँग मिल्दैनथ्यो।`,
  },
  exact: "यकिन: अघिल्ला गोलासँग मिल्ने सबै बेडा गनिएका छन्।",
  estimate: "अघिल्ला गोलासँग मिल्ने बेडाको नमुनाबाट गरिएको अनुमान।",
  wasted: "जहाज हुनै नसक्ने ठाउँमा हानेका गोला",
  skillAndLuck: "सीप र भाग्य",
  betterAim: (name) => `${name ? `${name} को` : "तपाईंको"} निशाना राम्रो थियो।`,
  evenAim: "कसैको निशाना स्पष्ट राम्रो थिएन।",
  luckier: (name, more, less) => `${name ? `${name} को` : "तपाईंको"} भाग्य राम्रो थियो: ${more} गोला, अर्काको ${less}।`,
  evenLuck: "भाग्य दुवैको उस्तै थियो।",
  rows: { shots: "हानेका", hits: "लागेका", blind: "अन्धाधुन्ध", skill: "सीपले", luck: "भाग्यले", accuracy: "सटीकता" },
  howCounted:
    "अन्धाधुन्ध भनेको जथाभाबी हान्दा लाग्ने सङ्ख्या हो। कोठा छानेर औसतमा थपिएको सीप हो, बाँकी भाग्य। सटीकताले हरेक गोलाको सम्भावनालाई उत्तमसँग दाँज्छ।",
} satisfies typeof en;
