bagh-board = पाटी

bagh-point-goat = बाख्रा
bagh-point-tiger = बाघ
bagh-point-empty = खाली

bagh-trapped = थुनिएको

bagh-sides-goats = बाख्रा
bagh-sides-tigers = बाघ

bagh-youPlay-goats = तपाईं: बाख्रा
bagh-youPlay-tigers = तपाईं: बाघ

bagh-goal-goats = चारै बाघ थुन्ने
bagh-goal-tigers = पाँच बाख्रा खाने

bagh-inHand = हातमा: { $count }
bagh-captured = खाइएका: { $goal } मध्ये { $count }

bagh-figures-placed = राखिएका बाख्रा
bagh-figures-captured = खाइएका बाख्रा
bagh-figures-trapped = थुनिएका बाघ

bagh-howToStart-goats = बाख्रा राख्न कुनै खाली बिन्दु छुनुहोस्।
bagh-howToStart-tigers = बाघ कहाँ जान सक्छ हेर्न त्यसलाई छुनुहोस्।

bagh-mayGo = { $from } बाट { $points } मा जान सक्छ।
bagh-mayGoHere = छानिएको गोटी यहाँ आउन सक्छ

bagh-chooseFirst-goats = सबै बाख्रा राखिसकिए। चाल्ने बाख्रा छान्नुहोस्।
bagh-chooseFirst-tigers = पहिले चाल्ने बाघ छान्नुहोस्।

bagh-stuck-goats = त्यो बाख्राको जाने ठाउँ छैन।
bagh-stuck-tigers = त्यो बाघ थुनिएको छ।

bagh-placed = { $point } मा बाख्रा राखियो।
bagh-lastPlaced = अन्तिम बाख्रा { $point } मा राखियो। अब बाख्रा चाल्न पाइन्छ।

bagh-stepped-goat = बाख्रा { $from } बाट { $to } मा गयो।
bagh-stepped-tiger = बाघ { $from } बाट { $to } मा गयो।

bagh-jumped = बाघले { $from } बाट { $to } मा उफ्रेर { $goat } को बाख्रा खायो!
bagh-tigersTrapped =
    { $count ->
        [one] { $count } बाघ थुनियो।
       *[other] { $count } बाघ थुनिए।
    }

bagh-help-danger = खतरा
bagh-help-tryMove = { $move } चालेर हेर्नुहोस्।
bagh-help-sacrifice = यसमा एउटा बाख्राको बलिदान हुन्छ, तर योभन्दा राम्रो चाल छैन।
bagh-help-inDanger = यो बाख्रालाई बाघले खान सक्छ
bagh-help-dangerOn = बाघले खान सक्ने बाख्रामा अब चिनो लाग्छ।
bagh-help-dangerOff = खतरामा परेका बाख्रामा अब चिनो लाग्दैन।

bagh-endings-goats_captured = बाघले पाँच बाख्रा खाए।
bagh-endings-tigers_trapped = चारै बाघ थुनिए।
bagh-endings-goats_trapped = बाख्राको कुनै चाल बाँकी छैन।
bagh-endings-barred-goats = दोहोर्‍याउन नपाइने नियमले बाख्राका बाँकी सबै चाल रोक्यो।
bagh-endings-barred-tigers = दोहोर्‍याउन नपाइने नियमले बाघका बाँकी सबै चाल रोक्यो।
bagh-endings-repetition = एउटै स्थिति तीन पटक आयो।
bagh-endings-no_progress = २०० चालसम्म कुनै बाख्रा राखिएन, खाइएन पनि।

bagh-refusals-repetition = दोहोर्‍याउन नपाइने नियमले त्यो चाल रोक्छ: पहिलेकै स्थिति फर्किन्छ।
bagh-refusals-occupied = त्यो बिन्दु खाली छैन।
bagh-refusals-must_place = बीसै बाख्रा नराखी बाख्रा चाल्न पाइँदैन।
bagh-refusals-none_in_hand = राख्ने बाख्रा छैन। गोटीलाई एक बिन्दुबाट अर्कोमा चाल्नुहोस्।
bagh-refusals-not_your_piece = त्यो तपाईंको गोटी होइन।
bagh-refusals-unreachable = त्यो गोटी रेखैरेखा एक चालमा त्यहाँ पुग्दैन।
