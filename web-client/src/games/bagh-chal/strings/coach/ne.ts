import { devanagari as n } from "../../../../i18n/digits";
import type en from "./en";

export default {
  moments: "निर्णायक क्षण",
  noMoments: "प्रशिक्षकले यस बाजीमा कुनै गल्ती भेटेन।",
  otherTurns: "अरू निर्णायक मोड",
  start: "सुरुवात",
  move: (number, move) => `चाल ${n(number)}: ${move}`,
  played: (move) => `चालेको: ${move}`,
  better: (move) => `अझ राम्रो: ${move}`,
  exact: {
    kind: { slip: "सानो चुक", win_to_draw: "जितबाट बराबरी", draw_to_loss: "बराबरीबाट हार", win_to_loss: "जितबाट हार" },
    verdict: {
      slip: "यस चालले स्थिति केही कमजोर बनायो।",
      win_to_draw: "यस चालले जितलाई बराबरीमा झार्‍यो।",
      draw_to_loss: "यस चालले बराबरीलाई हारमा बदल्यो।",
      win_to_loss: "यस चालले जितलाई हारमा बदल्यो।",
    },
    betterWas: (move) => `${move} अझ राम्रो हुन्थ्यो।`,
    standing: {
      goats: "यहाँबाट उत्तम खेले बाख्राले जित्छन्।",
      tigers: "यहाँबाट उत्तम खेले बाघले जित्छन्।",
      neither: "यहाँबाट उत्तम खेले बराबरी हुन्छ।",
    },
    basis: "यकिन: खेलको अन्त्यसम्मै हिसाब गरिएको।",
  },
  estimate: {
    kind: {
      slip: "सानो चुक",
      win_to_draw: "सायद गुमेको जित",
      draw_to_loss: "सायद हराउने चाल",
      win_to_loss: "सायद जितबाट हार",
    },
    verdict: {
      slip: "यस चालले स्थिति केही कमजोर बनाएको देखिन्छ।",
      win_to_draw: "यस चालले जित गुमाएको हुन सक्छ।",
      draw_to_loss: "यो हराउने चाल भएको हुन सक्छ।",
      win_to_loss: "यस चालले जितलाई हारमा बदलेको हुन सक्छ।",
    },
    betterWas: (move) => `${move} अझ राम्रो देखिन्छ।`,
    standing: {
      goats: "अब बाख्राले जित्ने देखिन्छ।",
      tigers: "अब बाघले जित्ने देखिन्छ।",
      neither: "कुनै पक्षले जित्ने देखिँदैन।",
    },
    basis: "केही चाल अगाडि हेरेर गरिएको अनुमान।",
  },
  graph: "को अगाडि थियो",
  graphLabel: "हरेक चालपछि को अगाडि थियो भन्ने रेखाचित्र",
  graphKey: "सिङ्गो रेखा यकिन हो, टुक्रे रेखा अनुमान। थोप्लाले निर्णायक मोड देखाउँछन्।",
} satisfies typeof en;
