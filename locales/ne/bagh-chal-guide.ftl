## The rules page

bagh-rules-facts =
    खेलाडी | दुई जना
    सामग्री | २५ बिन्दुको पाटी, ४ बाघ र २० बाख्रा
    अवधि | एक बाजीमा १० देखि २० मिनेट

bagh-rules-origin-title = बाघको चाल
bagh-rules-origin-text =
    बाघ चाल नेपालको खेल हो, र यसको नामको अर्थ नै “बाघको चाल” हो। यो पित्तलको पाटीमा, वा ढुङ्गामा कोरेका रेखामाथि गिट्टी राखेर खेलिन्छ।
    दुई पक्ष एकनासका छैनन्। चार बाघले सिकार गर्छन् र पाँच बाख्रा खाए जित्छन्। बीस बाख्राले कसैलाई खान सक्दैनन्, र बाघलाई थुनेर जित्छन्।

bagh-rules-board-title = पाटी
bagh-rules-board-text =
    गोटीहरू रेखा भेटिने २५ बिन्दुमा (a1 देखि e5) बस्छन् र रेखैरेखा मात्र हिँड्छन्। ध्यान दिनुहोस्: छड्के रेखा एक बिन्दु बिराएर मात्र छन्।
    पहिलो चाल बाख्राको हुन्छ, त्यसपछि पालैपालो।

bagh-rules-moving-title = चाल
bagh-rules-moving-text =
    सुरुमा बाख्रा हातमा हुन्छन्। हरेक पालोमा एउटा बाख्रा कुनै खाली बिन्दुमा राख्नुहोस्। बीसै वटा राखिसकेपछि मात्र बाख्रा रेखैरेखा छेउको खाली बिन्दुमा सर्न पाउँछ। बाख्रा कहिल्यै उफ्रँदैन।
    बाघ सुरुदेखि नै त्यसरी सर्छ। अथवा छेउको एउटा बाख्रालाई रेखैरेखा नाघेर ठीक पछाडिको खाली बिन्दुमा उफ्रन्छ र त्यो बाख्रा खान्छ। एक पालोमा एक पटक मात्र उफ्रन पाइन्छ, र खानै पर्छ भन्ने छैन।
    गोटी कहाँ जान सक्छ हेर्न त्यसलाई छुनुहोस्, अनि बिन्दु छुनुहोस्; वा तानेर लैजानुहोस्। किबोर्डमा तीरले बिन्दु छानिन्छ र Enter ले छोएको काम गर्छ।

bagh-rules-ending-title = जित
bagh-rules-ending-text = पाँचौँ बाख्रा खाएपछि बाघले जित्छन्। कुनै पनि बाघ सर्न वा उफ्रन नसक्ने हुनासाथ बाख्राले जित्छन्, हातमा बाख्रा बाँकी भए पनि।

bagh-rules-repetition-title = खेल अनन्त नहोस्
bagh-rules-repetition-text =
    अन्तिम बाख्रा राखेपछि, पहिलेकै स्थिति फर्काउने चाल परम्परागत नियमले रोक्छ। पाटीमा त्यस्तो चाल काटिएको देखिन्छ।
    त्यस्ता चाल चाल्न पाइने नियम पनि छान्न सकिन्छ। त्यसो गर्दा एउटै स्थिति तेस्रो पटक आए बाजी बराबरी हुन्छ।

bagh-rules-matches-title = खेल र बाजी
bagh-rules-matches-text =
    एउटा खेलमा १ देखि ५ बाजी हुन्छन् र सबै खेलिन्छन्। हरेक बाजीमा पक्ष साटिन्छ, र धेरै बाजी जित्नेले खेल जित्छ। बाजीमा हार मान्न पनि सकिन्छ।
    बोटसँग, सँगै बसेको साथीसँग वा लिङ्क पठाएर खेल्नुहोस्, अथवा दुई बोट खेलेको हेर्नुहोस्।

bagh-rules-settings-title = सेटिङ
bagh-rules-settings-head =
    सेटिङ
    सुरुको रोजाइ
    अरू रोजाइ

bagh-rules-advice-title = सुझाव
bagh-rules-advice-points =
    बाख्रा: बाघले नाघ्न गाह्रो हुने किनाराबाट सुरु गर्नुहोस् र एउटै बथान बनेर भित्रतिर बढ्नुहोस्।
    बाख्रा: हरेक चालअघि बाघको छेउमा भएका बाख्राको पछाडिको बिन्दु हेर्नुहोस्।
    बाख्रा: बाघ पुग्न नसक्ने एक-दुई खाली बिन्दु घेरेर राख्नुहोस्। सबै राखिसकेपछि चाल्ने ठाउँ चाहिन्छ।
    बाघ: छुट्टाछुट्टै र छड्के रेखा भएका बिन्दुमा बस्नुहोस्, जहाँ धेरै बाटा हुन्छन्।
    बाघ: एकैचोटि दुई बाख्रा ताक्नुहोस्। एउटा मात्र जोगिन सक्छ।

bagh-rules-ours-title = हाम्रा आफ्नै नियम
bagh-rules-ours-lead = परम्पराले केही कुरा खुला छाडेको छ। यी हाम्रै निर्णय हुन्।
bagh-rules-ours-points =
    कुनै चाल बाँकी नभए बाख्राले हार्छन्।
    स्थिति भनेको गोटी कहाँ छन् र पालो कसको हो भन्ने हो। अन्तिम बाख्रा राखेदेखिका सबै स्थिति गनिन्छन्।
    दोहोर्‍याउन नपाइने नियमले सबै चाल रोकिएको पक्षले हार्छ।
    तेस्रो पटक दोहोरिँदा बराबरी हुने विकल्प।
    सहमतिले, वा बाख्रा नराखी-नखाई लगातार २०० चाल (प्रत्येकका १००) भए पनि बाजी बराबरी हुन्छ। जिताउने चाल बराबरीभन्दा पहिले गनिन्छ।
    २ र ४ बाजीका खेल, जसमा दुवैले दुवै पक्ष बराबर पटक पाउँछन्।
    घडी राखिएको छ भने समय सकिने खेलाडीले बाजी हार्छ।

bagh-rules-glossary-title = शब्दावली
bagh-rules-glossary-terms =
    बिन्दु | रेखा भेटिने ठाउँ, जसको नाम अक्षर र अङ्कले बन्छ।
    हातमा | राख्न बाँकी बाख्रा।
    सर्नु | रेखैरेखा छेउको बिन्दुमा जानु।
    खानु | बाघले बाख्रा नाघ्नु; त्यो बाख्रा पाटीबाट हट्छ।
    थुनिएको | सर्न र उफ्रन दुवै नसक्ने बाघ।

bagh-rules-captions-start = सुरुमा चारै कुनामा बाघ हुन्छन्।
bagh-rules-captions-step = सराइ। b3 मा छड्के रेखा छैन, त्यसैले यो बाघका चार बाटा छन्।
bagh-rules-captions-jump = a1 बाट c3 मा उफ्रँदा b2 को बाख्रा खाइन्छ।
bagh-rules-captions-trap = थुनाइ। a1 को बाघका छेउमा बाख्रा छन्, र हरेकको पछाडि अर्को।

## The lesson and puzzles

bagh-learn-steps-place-title = बाख्रा एक-एक गरी आउँछन्
bagh-learn-steps-place-text = चार बाघसँग बीस बाख्रा भिड्छन्। सुरुमा बाख्रा पाटीबाहिर हुन्छन्। एउटा राख्न कुनै खाली बिन्दु छुनुहोस्।
bagh-learn-steps-place-moral = हरेक पालोमा एउटा बाख्रा राखिन्छ। बीसै नराखी बाख्रा चाल्न पाइँदैन।
bagh-learn-steps-step-title = बाघ रेखैरेखा हिँड्छ
bagh-learn-steps-step-text = अब बाघ बन्नुहोस्। एउटा बाघ छुनुहोस्, अनि त्यसको छेउको बिन्दु।
bagh-learn-steps-step-moral = एक पालोमा रेखैरेखा एक पाइला। छड्के रेखा केही बिन्दुमा मात्र हुन्छ।
bagh-learn-steps-jump-title = बाघले उफ्रेर खान्छ
bagh-learn-steps-jump-text = बाघ छेउको बाख्रालाई नाघेर ठीक पछाडिको खाली बिन्दुमा पुग्छ। बाख्रा खानुहोस्।
bagh-learn-steps-jump-moral = एक पालोमा एउटा बाख्रा; खानैपर्छ भन्ने छैन। बाख्रा भने उफ्रन सक्दैन।
bagh-learn-steps-block-title = बाख्रा बचाउनुहोस्
bagh-learn-steps-block-text = c1 को बाघले c2 को बाख्रा खान आँट्यो। बाघ पुग्ने ठाउँमा बाख्रा राख्नुहोस्।
bagh-learn-steps-block-moral = पछाडि खाली बिन्दु नभए बाघ उफ्रन सक्दैन। सँगै बसेका बाख्रा सुरक्षित हुन्छन्।
bagh-learn-steps-edge-title = किनारबाट सुरु गर्नुहोस्
bagh-learn-steps-edge-text = बाघ पाटीबाहिर उफ्रन सक्दैन। पहिलो बाख्रा कुनै किनारको बीचमा राख्नुहोस्।
bagh-learn-steps-edge-moral = त्यहाँ बाघले किनारैकिनार मात्र नाघ्न सक्छ। बथान किनारबाट भित्रतिर बढाउनुहोस्।
bagh-learn-steps-fork-title = पाँच बाख्रा खाए जित
bagh-learn-steps-fork-text = बाघलाई एउटा बाख्रा अझै चाहियो। एकैचोटि दुईलाई ताक्ने ठाउँमा जानुहोस्, अनि एउटा खानुहोस्।
bagh-learn-steps-fork-moral = बाख्राले एउटा मात्र बचाउन सके। पाँचौँ बाख्रा खाएपछि बाघले जित्छन्।
bagh-learn-steps-trap-title = बाघ थुन्नुहोस्
bagh-learn-steps-trap-text = a1 को बाघसँग उफ्रने एउटै चाल बाँकी छ। बाख्रा राखेर त्यसलाई थुन्नुहोस्।
bagh-learn-steps-trap-moral = अब यो न हिँड्न सक्छ, न उफ्रन। ती बाख्रा नहटेसम्म यो थुनिइरहन्छ।
bagh-learn-steps-win-title = चारै बाघ थुने जित
bagh-learn-steps-win-text = सबै बाख्रा राखिए, अब चाल्न पाइन्छ। छोडेको ठाउँमा बाघ पुग्न नसक्ने बाख्रालाई c1 मा लैजानुहोस्।
bagh-learn-steps-win-moral = कुनै बाघ चल्न सक्दैन, त्यसैले बाख्राले जिते।

bagh-learn-themes-trap = बाघ थुन्ने
bagh-learn-themes-save = बाख्रा बचाउने
bagh-learn-themes-capture = बाख्रा खाने

bagh-learn-youPlay-goats = तपाईं बाख्रा खेल्नुहुन्छ।
bagh-learn-youPlay-tigers = तपाईं बाघ खेल्नुहुन्छ।

bagh-learn-find-trap = { $moves } चालमा चारै बाघ थुन्नुहोस्।
bagh-learn-find-capture = बाख्राले जे गरे पनि { $moves } चालमा एउटा बाख्रा खानुहोस्।
bagh-learn-find-save = एउटै चालले मात्र बाघका अबका तीन चालसम्म सबै बाख्रा जोगाउँछ। त्यो खोज्नुहोस्।

bagh-learn-reached-win-goats = उत्तम खेले अब बाख्राले जित्छन्।
bagh-learn-reached-win-tigers = उत्तम खेले अब बाघले जित्छन्।
bagh-learn-reached-draw-goats = बाख्राले बराबरी जोगाए।
bagh-learn-reached-draw-tigers = बाघले बराबरी जोगाए।

bagh-learn-goOn = अर्को चाल खोज्नुहोस्।
bagh-learn-forced = अब बाघले एउटा बाख्रा खाएरै छाड्छन्।
bagh-learn-punished = { $tiger } को बाघले { $goat } खान्छ।
bagh-learn-missed-capture = अब बाँकी चालमा कुनै बाख्रा खान सकिँदैन।
bagh-learn-missed-trap = अब बाँकी चालमा बाघ थुन्न सकिँदैन।
bagh-learn-missed-shut = त्यो बाघ अझै थुनिएन।
bagh-learn-missed-yard = तपाईंले कुनै नयाँ बिन्दु घेर्नुभएन।
bagh-learn-worse-goats = उत्तम खेले अब बाख्राले जित्छन्।
bagh-learn-worse-tigers = उत्तम खेले अब बाघले जित्छन्।
bagh-learn-worse-draw = उत्तम खेले पनि अब बराबरी मात्र हुन्छ।
bagh-learn-worse-unknown = तपाईंसँग अझ राम्रो चाल थियो।
bagh-learn-answer = { $move } चाल्नुहोस्।

## The review

bagh-coach-noMoments = प्रशिक्षकले यस बाजीमा कुनै गल्ती भेटेन।
bagh-coach-noneOfYours = प्रशिक्षकले तपाईंका चालमा कुनै गल्ती भेटेन।
bagh-coach-gifts = सित्तैमा गएका बाख्रा
bagh-coach-tryAgain = यहाँबाट फेरि खेल्नुहोस्

bagh-coach-why-capture = यसले { $tiger } को बाघलाई { $goat } खान दिन्छ।
bagh-coach-why-forced_capture = यसपछि बाघले { $goat } को बाख्रा खाएरै छाड्न सक्छन्।
bagh-coach-why-missed_capture = { $tiger } को बाघले { $goat } खान सक्थ्यो।
bagh-coach-why-missed_threat = बाघले एउटा बाख्रा खाएरै छाड्न सक्थे।
bagh-coach-why-trapped = यसले बाख्रालाई { $tigers } मा बाघ थुन्न दिन्छ।
bagh-coach-why-missed_trap = बाख्राले चारै बाघ थुन्न सक्थे।

bagh-coach-otherTurns = अरू निर्णायक मोड
bagh-coach-start = सुरुवात
bagh-coach-move = चाल { $number }: { $move }
bagh-coach-played = चालेको: { $move }
bagh-coach-better = अझ राम्रो: { $move }

bagh-coach-exact-kind-slip = सित्तैमा गएको बाख्रा
bagh-coach-exact-kind-win_to_draw = जितबाट बराबरी
bagh-coach-exact-kind-draw_to_loss = बराबरीबाट हार
bagh-coach-exact-kind-win_to_loss = जितबाट हार
bagh-coach-exact-verdict-slip = यस चालले एउटा बाख्रा गुमायो, तर नतिजा बदलिएन।
bagh-coach-exact-verdict-slipWhenLost = पहिल्यै हारिसकेको अवस्थामा यस चालले एउटा बाख्रा गुमायो।
bagh-coach-exact-verdict-win_to_draw = यस चालले जितलाई बराबरीमा झार्‍यो।
bagh-coach-exact-verdict-draw_to_loss = यस चालले बराबरीलाई हारमा बदल्यो।
bagh-coach-exact-verdict-win_to_loss = यस चालले जितलाई हारमा बदल्यो।
bagh-coach-exact-betterWas = { $move } अझ राम्रो हुन्थ्यो।
bagh-coach-exact-standing-goats = यहाँबाट उत्तम खेले बाख्राले जित्छन्।
bagh-coach-exact-standing-tigers = यहाँबाट उत्तम खेले बाघले जित्छन्।
bagh-coach-exact-standing-neither = यहाँबाट उत्तम खेले बराबरी हुन्छ।
bagh-coach-exact-basis = यकिन: खेलको अन्त्यसम्मै हिसाब गरिएको।

bagh-coach-estimate-kind-slip = सित्तैमा गएको बाख्रा
bagh-coach-estimate-kind-win_to_draw = सायद गुमेको जित
bagh-coach-estimate-kind-draw_to_loss = सायद हराउने चाल
bagh-coach-estimate-kind-win_to_loss = सायद जितबाट हार
bagh-coach-estimate-verdict-slip = यस चालले एउटा बाख्रा गुमायो, तर नतिजा बदलिएको देखिँदैन।
bagh-coach-estimate-verdict-slipWhenLost = पहिल्यै हारेजस्तो देखिएको अवस्थामा यस चालले एउटा बाख्रा गुमायो।
bagh-coach-estimate-verdict-win_to_draw = यस चालले जित गुमाएको हुन सक्छ।
bagh-coach-estimate-verdict-draw_to_loss = यो हराउने चाल भएको हुन सक्छ।
bagh-coach-estimate-verdict-win_to_loss = यस चालले जितलाई हारमा बदलेको हुन सक्छ।
bagh-coach-estimate-betterWas = { $move } अझ राम्रो देखिन्छ।
bagh-coach-estimate-standing-goats = अब बाख्राले जित्ने देखिन्छ।
bagh-coach-estimate-standing-tigers = अब बाघले जित्ने देखिन्छ।
bagh-coach-estimate-standing-neither = कुनै पक्षले जित्ने देखिँदैन।
bagh-coach-estimate-basis = केही चाल अगाडि हेरेर गरिएको अनुमान।
bagh-coach-rough = यो मोटामोटी अनुमान मात्र हो, किनकि प्रशिक्षक यो उपकरणमा अझै पूरा डाउनलोड भएको छैन। इन्टरनेट राम्रो हुँदा फेरि खोल्नुहोस्।

bagh-coach-graph = को अगाडि थियो
bagh-coach-graphLabel = हरेक चालपछि को अगाडि थियो भन्ने रेखाचित्र
bagh-coach-graphKey = सिङ्गो रेखा यकिन हो, टुक्रे रेखा अनुमान। थोप्लाले निर्णायक मोड देखाउँछन्।

## The analysis board

bagh-study-welcome = जुनसुकै पक्षबाट मनलागेको चाल चालेर हेर्नुहोस्।

bagh-study-toMove-goats = बाख्राको पालो
bagh-study-toMove-tigers = बाघको पालो

bagh-study-exact-goats = उत्तम खेले बाख्राको जित
bagh-study-exact-tigers = उत्तम खेले बाघको जित
bagh-study-exact-draw = उत्तम खेले बराबरी

bagh-study-estimate-goats = बाख्राले जित्ने देखिन्छ
bagh-study-estimate-tigers = बाघले जित्ने देखिन्छ
bagh-study-estimate-draw = बराबरी हुने देखिन्छ

bagh-study-ended-goats = बाख्राले जिते
bagh-study-ended-tigers = बाघले जिते
bagh-study-ended-draw = बराबरी

bagh-study-marks = हरेक चालको मूल्याङ्कन

bagh-study-results-win = जिताउने चाल
bagh-study-results-draw = बराबरी गराउने चाल
bagh-study-results-loss = हराउने चाल

bagh-study-basis-exactForbid = यकिन: खेलको अन्त्यसम्मै हिसाब गरिएको। स्थिति दोहोर्‍याउन पाइँदैन।
bagh-study-basis-exact = यकिन: खेलको अन्त्यसम्मै हिसाब गरिएको। स्थिति दोहोरिए बराबरी मानिन्छ।
bagh-study-basis-estimate = केही चाल अगाडि हेरेर गरिएको अनुमान।

bagh-study-noAnalysis = अहिले यो स्थितिको मूल्याङ्कन हुन सकेन।
bagh-study-noMoves = तपाईंका चाल यहाँ देखिन्छन्। पछाडि गएर अर्कै चाल चाले नयाँ हाँगा बन्छ।
bagh-study-variation = हाँगा
bagh-study-cut = यो चालदेखि मेट्नुहोस्
bagh-study-promote = यसलाई मूल क्रम बनाउनुहोस्
bagh-study-undo = पहिलेकै बनाउनुहोस्
bagh-study-playFromHere = यहाँबाट खेल्नुहोस्

bagh-study-editor-title = स्थिति मिलाउनुहोस्
bagh-study-editor-piece = राख्न वा हटाउन बिन्दु छुनुहोस्
bagh-study-editor-toMove = पालो
bagh-study-editor-captured = खाइएका
bagh-study-editor-counts =
    ०
    १
    २
    ३
    ४
bagh-study-editor-reset = सुरुकै
bagh-study-editor-done = भयो

bagh-study-open-title = खेल खोल्नुहोस्
bagh-study-open-paste = खेल वा स्थिति टाँस्नुहोस्
bagh-study-open-notations = PGN, FEN, BFEN, OBX, चौतारीको रेकर्ड, वा c3 a1-b2 जस्ता चाल।
bagh-study-open-which = यसमा धेरै खेल छन्। कुन खोल्ने?
bagh-study-open-file = फाइल छान्नुहोस्
bagh-study-open-action = खोल्नुहोस्
bagh-study-open-badFile = त्यो फाइल पढ्न सकिएन।
bagh-study-open-notUtf8 = त्यो फाइल UTF-8 पाठ होइन। त्यसलाई Notepad जस्तो सम्पादकमा खोलेर Save as थिच्नुहोस्, अनि इन्कोडिङ UTF-8 छान्नुहोस्।
bagh-study-open-unreadable = गल्ती छ
bagh-study-open-position = एउटा स्थिति
bagh-study-open-moves = { $count } चाल

bagh-study-share-title = पठाउने र निकाल्ने
bagh-study-share-link = यो स्थितिको लिङ्क
bagh-study-share-pgn = खेल PGN मा
bagh-study-share-copy = PGN कपी
bagh-study-share-download = डाउनलोड

bagh-study-badMove = चाल { $number }, “{ $move }”:
bagh-study-badLine = { $number ->
    [0] हरफ { $line }, “{ $text }”:
   *[other] हरफ { $line }, चाल { $number }, “{ $text }”:
}

bagh-study-problems-empty = त्यसमा कुनै खेल वा स्थिति छैन।
bagh-study-problems-unreadable_move = त्यसलाई चालका रूपमा पढ्न सकिएन।
bagh-study-problems-unreadable_position = त्यसलाई स्थितिका रूपमा पढ्न सकिएन।
bagh-study-problems-four_tigers = बाघ ठ्याक्कै चार हुनुपर्छ।
bagh-study-problems-too_many_goats = जम्मा बाख्रा बीसभन्दा बढी भए।
bagh-study-problems-too_many_captured = खाइएका बाख्रा पाँचभन्दा बढी हुन सक्दैनन्।
bagh-study-problems-too_long = एउटा खेलका लागि यो धेरै लामो भयो।
bagh-study-problems-game_over = खेल पहिल्यै सकिएको थियो।
bagh-study-problems-out_of_turn = यो अर्को पक्षको पालो हो। यसअघिको एउटा चाल छुटेको हुन सक्छ।
bagh-study-problems-wrong_capture = त्यो चालले लेखिएजसरी बाख्रा खाँदैन।
bagh-study-problems-unclosed = यो कोष्ठक बन्द गरिएको छैन।
bagh-study-problems-unknown_notation = कसको पालो हो र हातमा कति बाख्रा छन्, चिनिएको ढाँचामा लेख्नुहोस्, जस्तै B3B/5/5/5/B3B G 0 वा T3T/5/5/5/T3T g 20 0।
bagh-study-problems-not_twenty_goats = पाटीका, हातका र खाइएका बाख्रा जोड्दा बीस हुँदैनन्।
bagh-study-problems-unreadable_json = त्यो रेकर्ड अधुरो छ वा बिग्रेको छ।
bagh-study-problems-other_game = त्यो बाघ चालको नभई अर्कै खेलको रेकर्ड हो।
bagh-study-problems-too_large = त्यो २ MB भन्दा ठूलो छ। साना फाइलमा बाँड्नुहोस्।
bagh-study-problems-too_many_games = त्यसमा १०,००० भन्दा बढी खेल छन्। साना फाइलमा बाँड्नुहोस्।
