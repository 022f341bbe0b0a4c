### Playing Bagh-Chal. Its name and settings are in main.ftl.

bagh-board = बोर्ड

bagh-point-goat = बकरी
bagh-point-tiger = बाघ
bagh-point-empty = खाली

bagh-trapped = घिरा हुआ

bagh-sides-goats = बकरियाँ
bagh-sides-tigers = बाघ

bagh-youPlay-goats = आप: बकरियाँ
bagh-youPlay-tigers = आप: बाघ

bagh-goal-goats = चारों बाघों को घेरें
bagh-goal-tigers = पाँच बकरियाँ पकड़ें

bagh-inHand = हाथ में: { $count }
bagh-captured = पकड़ी गईं: { $count }/{ $goal }

bagh-figures-placed = रखी गई बकरियाँ
bagh-figures-captured = पकड़ी गई बकरियाँ
bagh-figures-trapped = घिरे बाघ

bagh-howToStart-goats = बकरी रखने के लिए किसी खाली बिंदु पर टैप करें।
bagh-howToStart-tigers = बाघ पर टैप करके देखें कि वह कहाँ जा सकता है।

bagh-mayGo = { $from } से यहाँ जा सकते हैं: { $points }।
bagh-mayGoHere = चुनी हुई गोटी यहाँ आ सकती है

bagh-chooseFirst-goats = सारी बकरियाँ रख दी गईं। चलने के लिए एक चुनें।
bagh-chooseFirst-tigers = पहले चलने के लिए एक बाघ चुनें।

bagh-stuck-goats = यह बकरी कहीं नहीं जा सकती।
bagh-stuck-tigers = यह बाघ घिरा हुआ है।

bagh-placed = { $point } पर बकरी रखी गई।
bagh-lastPlaced = आखिरी बकरी { $point } पर रखी गई। अब बकरियाँ चल सकती हैं।

bagh-stepped-goat = बकरी { $from } से { $to } पर गई।
bagh-stepped-tiger = बाघ { $from } से { $to } पर गया।

bagh-jumped = बाघ { $from } से { $to } पर कूदा और { $goat } की बकरी पकड़ ली!
bagh-tigersTrapped =
    { $count ->
        [one] { $count } बाघ घिरा है।
       *[other] { $count } बाघ घिरे हैं।
    }

bagh-help-danger = खतरा
bagh-help-tryMove = { $move } चलकर देखें।
bagh-help-sacrifice = इसमें एक बकरी जाएगी, पर इससे अच्छी कोई चाल नहीं है।
bagh-help-inDanger = बाघ इस बकरी को पकड़ सकता है
bagh-help-dangerOn = जिन बकरियों को बाघ पकड़ सकता है, उन पर अब निशान है।
bagh-help-dangerOff = खतरे वाली बकरियों पर अब निशान नहीं है।

bagh-endings-goats_captured = बाघों ने पाँच बकरियाँ पकड़ लीं।
bagh-endings-tigers_trapped = चारों बाघ घिर गए।
bagh-endings-goats_trapped = बकरियों के पास कोई चाल नहीं बची।
bagh-endings-barred-goats = दोहराव के नियम से बकरियों की हर बची चाल मना है।
bagh-endings-barred-tigers = दोहराव के नियम से बाघों की हर बची चाल मना है।
bagh-endings-repetition = एक ही स्थिति तीन बार आई।
bagh-endings-no_progress = 200 चालों तक न कोई बकरी रखी गई, न पकड़ी गई।

bagh-refusals-repetition = दोहराव के नियम से यह चाल मना है: इससे पहले आ चुकी स्थिति लौट आएगी।
bagh-refusals-occupied = यह बिंदु खाली नहीं है।
bagh-refusals-must_place = बीसों बकरियाँ रखने से पहले वे चल नहीं सकतीं।
bagh-refusals-none_in_hand = रखने के लिए कोई बकरी नहीं है। किसी गोटी को एक बिंदु से दूसरे पर चलें।
bagh-refusals-not_your_piece = यह आपकी गोटी नहीं है।
bagh-refusals-unreachable = यह गोटी रेखा पर एक चाल में वहाँ नहीं पहुँच सकती।
