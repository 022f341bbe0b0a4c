signpost-title = कैसे जुड़ें
signpost-open = यह खोलें
signpost-type = और यह कोड लिखें

names-label = नाम: सूची पेस्ट करें, या हर पंक्ति में एक लिखें
names-check = सूची जाँचें
names-action = { $count } खिलाड़ी जोड़ें
names-unclear = क्या “{ $line }” एक ही व्यक्ति है?
names-one = हर पंक्ति में एक व्यक्ति
names-several = कई लोग
names-long = “{ $name }” नाम के लिए बहुत लंबा है।
names-taken = यह नाम पहले से किसी का है। उपनाम या कोई अक्षर जोड़ें।
names-blank = पहले नाम लिखें।

picker-all = सबको चुनें
picker-none = किसी को न चुनें

organiser-yourName = आपका नाम
organiser-name = नाम
organiser-rename = नाम बदलें
organiser-manage = बदलाव करें: { $name }
organiser-here = यहाँ हैं
organiser-rank = स्थान
organiser-game = खेल
organiser-untitled = { $game } टूर्नामेंट
