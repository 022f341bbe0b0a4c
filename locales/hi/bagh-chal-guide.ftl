### Learning Bagh-Chal.
### In a text of several lines, each line is a paragraph or a point, and " | " parts a term from its meaning.

## The rules page

bagh-rules-facts =
    खिलाड़ी | दो
    सामान | 25 बिंदुओं का बोर्ड, 4 बाघ और 20 बकरियाँ
    समय | हर राउंड 10 से 20 मिनट

bagh-rules-origin-title = बाघ की चाल
bagh-rules-origin-text =
    बाघ-चाल नेपाल का खेल है, और इसके नाम का मतलब वहाँ भी “बाघ की चाल” है। लोग इसे पीतल के बोर्ड पर खेलते हैं, या पत्थर पर रेखाएँ खींचकर कंकड़ों से।
    दोनों पक्ष एक जैसे नहीं हैं। चार बाघ शिकार करते हैं, और पाँच बकरियाँ पकड़कर जीतते हैं। बीस बकरियाँ किसी को पकड़ नहीं सकतीं, और बाघों को घेरकर जीतती हैं।

bagh-rules-board-title = बोर्ड
bagh-rules-board-text =
    गोटियाँ उन 25 बिंदुओं पर रहती हैं जहाँ रेखाएँ मिलती हैं, और सिर्फ़ रेखाओं पर चलती हैं। बिंदुओं के नाम a1 से e5 तक हैं। ध्यान से देखें: तिरछी रेखाएँ एक छोड़कर एक बिंदु पर ही हैं।
    पहली चाल बकरियों की होती है, फिर दोनों पक्ष बारी-बारी चलते हैं।

bagh-rules-moving-title = चाल चलना
bagh-rules-moving-text =
    शुरू में बकरियाँ बोर्ड से बाहर होती हैं। हर बारी में एक को किसी खाली बिंदु पर रखें। बीसों रख देने के बाद ही बकरी रेखा पर अगले खाली बिंदु तक एक कदम चल सकती है। बकरियाँ कभी नहीं कूदतीं।
    बाघ शुरू से ही इसी तरह चलता है। या वह रेखा पर बगल की एक बकरी के ऊपर से, उसके ठीक पीछे के खाली बिंदु पर कूदता है, और उस बकरी को पकड़ लेता है। एक बारी में एक ही छलाँग होती है, और कूदना कभी ज़रूरी नहीं।
    गोटी पर टैप करके देखें कि वह कहाँ जा सकती है, फिर उस बिंदु पर टैप करें, या गोटी वहाँ खींच लाएँ। कीबोर्ड पर तीरों से जगह चुनें और Enter से टैप करें।

bagh-rules-ending-title = जीत
bagh-rules-ending-text = पाँचवीं बकरी पकड़ते ही बाघ जीत जाते हैं। जैसे ही कोई भी बाघ न चल सके, न कूद सके, बकरियाँ जीत जाती हैं, चाहे कुछ अभी हाथ में ही हों।

bagh-rules-repetition-title = खेल खिंचता नहीं रहता
bagh-rules-repetition-text =
    आखिरी बकरी रखने के बाद, पारंपरिक नियम से ऐसी हर चाल मना है जिससे पहले आ चुकी कोई स्थिति लौट आए। बोर्ड ऐसी चाल पर काटे का निशान लगा देता है।
    आप चाहें तो इन चालों की छूट दे दें। तब कोई स्थिति तीसरी बार आने पर राउंड ड्रॉ हो जाता है।

bagh-rules-matches-title = मैच
bagh-rules-matches-text =
    मैच में 1 से 5 राउंड होते हैं, और सभी खेले जाते हैं। हर राउंड में खिलाड़ी पक्ष बदलते हैं, और जो ज़्यादा राउंड जीते, मैच उसका। किसी राउंड में हार भी मानी जा सकती है।
    बॉट से, पास बैठे साथी से या लिंक भेजकर दोस्त से खेलें, या दो बॉट का खेल देखें।

bagh-rules-settings-title = सेटिंग
bagh-rules-settings-head =
    सेटिंग
    पहले से तय
    दूसरे विकल्प

bagh-rules-advice-title = सलाह
bagh-rules-advice-points =
    बकरियाँ: किनारे से शुरू करें, जहाँ बाघ के कूदने के रास्ते कम हैं, और एक झुंड बनकर अंदर बढ़ें।
    बकरियाँ: हर चाल से पहले, बाघ के बगल में खड़ी हर बकरी के पीछे का बिंदु देख लें।
    बकरियाँ: एक-दो खाली बिंदु ऐसे घेर लें कि कोई बाघ वहाँ न पहुँचे। सारी बकरियाँ रखने के बाद ये फ़ालतू चालें काम आएँगी।
    बाघ: दूर-दूर रहें, और तिरछी रेखाओं वाले बिंदुओं पर, जहाँ सबसे ज़्यादा रास्ते हैं।
    बाघ: एक साथ दो बकरियों पर घात लगाएँ। बचेगी एक ही।

bagh-rules-ours-title = हमारे बनाए नियम
bagh-rules-ours-lead = परंपरा में कुछ बातें तय नहीं हैं। ये उनके लिए हमारे अपने जवाब हैं।
bagh-rules-ours-points =
    बकरियों के पास कोई मान्य चाल न हो, तो वे हार जाती हैं।
    स्थिति का मतलब है कि गोटियाँ कहाँ हैं और बारी किसकी है। आखिरी बकरी रखने के बाद की हर स्थिति गिनी जाती है।
    जिस पक्ष की हर चाल दोहराव के नियम से मना हो, वह हार जाता है।
    स्थिति तीसरी बार आने पर ड्रॉ का विकल्प।
    राउंड आपसी सहमति से भी ड्रॉ होता है, और तब भी जब लगातार 200 चालों (हर पक्ष की 100) में न कोई बकरी रखी जाए, न पकड़ी जाए। जिताने वाली चाल हर ड्रॉ से पहले गिनी जाती है।
    2 और 4 राउंड के मैच, जिनमें दोनों खिलाड़ियों को हर पक्ष बराबर बार मिलता है।
    घड़ी लगी हो, तो जिसका समय खत्म हो जाए, उस राउंड में उसकी हार होती है।

bagh-rules-glossary-title = शब्दावली
bagh-rules-glossary-terms =
    बिंदु | वह जगह जहाँ रेखाएँ मिलती हैं। इसका नाम कॉलम और पंक्ति से बनता है।
    हाथ में | वे बकरियाँ जो अभी रखी जानी हैं।
    कदम | रेखा पर अगले बिंदु तक की चाल।
    पकड़ना | बाघ का बकरी के ऊपर से कूदना, जिससे वह बोर्ड से हट जाती है।
    घिरा हुआ | वह बाघ जो न चल सकता है, न कूद सकता है।

bagh-rules-captions-start = शुरू में हर कोने पर एक बाघ होता है।
bagh-rules-captions-step = एक कदम। b3 पर कोई तिरछी रेखा नहीं आती, इसलिए इस बाघ के पास चार रास्ते हैं।
bagh-rules-captions-jump = a1 से c3 की छलाँग में b2 की बकरी पकड़ी जाती है।
bagh-rules-captions-trap = घेरा। a1 के बाघ के बगल में बकरियाँ हैं, और हर एक के पीछे एक और।

## The lesson and puzzles

bagh-learn-steps-place-title = बकरियाँ एक-एक करके आती हैं
bagh-learn-steps-place-text = चार बाघों के सामने बीस बकरियाँ हैं, जो अभी बोर्ड से बाहर हैं। किसी खाली बिंदु पर टैप करके एक रखें।
bagh-learn-steps-place-moral = हर बारी में एक बकरी रखी जाती है, और बीसों रखने तक कोई चल नहीं सकती।
bagh-learn-steps-step-title = बाघ रेखाओं पर चलते हैं
bagh-learn-steps-step-text = अब बाघ बनें। एक बाघ पर टैप करें, फिर उसके बगल के बिंदु पर।
bagh-learn-steps-step-moral = हर बारी में रेखा पर एक कदम। तिरछी रेखाएँ कुछ ही बिंदुओं पर हैं।
bagh-learn-steps-jump-title = बाघ कूदकर पकड़ते हैं
bagh-learn-steps-jump-text = बाघ बगल की बकरी के ऊपर से, ठीक पीछे के खाली बिंदु पर कूदता है। बकरी को पकड़ें।
bagh-learn-steps-jump-moral = एक बारी में एक बकरी, और कूदना कभी ज़रूरी नहीं। बकरियाँ कूद ही नहीं सकतीं।
bagh-learn-steps-block-title = बकरी बचाएँ
bagh-learn-steps-block-text = c1 का बाघ c2 की बकरी के ऊपर से कूदने वाला है। जहाँ वह उतरेगा, वहाँ बकरी रखें।
bagh-learn-steps-block-moral = बकरी के पीछे खाली बिंदु नहीं, तो छलाँग नहीं। साथ रहकर बकरियाँ सुरक्षित हैं।
bagh-learn-steps-edge-title = किनारे से शुरू करें
bagh-learn-steps-edge-text = बाघ बोर्ड से बाहर नहीं कूद सकता। पहली बकरी किसी किनारे के बीच में रखें।
bagh-learn-steps-edge-moral = वहाँ छलाँग सिर्फ़ किनारे-किनारे लग सकती है। झुंड को किनारों से अंदर बढ़ाएँ।
bagh-learn-steps-fork-title = पाँच पकड़ीं, तो जीत
bagh-learn-steps-fork-text = बाघों को एक बकरी और चाहिए। वहाँ चलें जहाँ से दो पर घात लगे, फिर एक को पकड़ें।
bagh-learn-steps-fork-moral = एक ही बकरी बच सकती थी। पाँचवीं पकड़कर बाघ जीत गए।
bagh-learn-steps-trap-title = बाघ को घेरें
bagh-learn-steps-trap-text = a1 के बाघ के पास बस एक चाल बची है, छलाँग। बकरी रखकर उसे घेर लें।
bagh-learn-steps-trap-moral = वह न चल सकता है, न कूद सकता है। जब तक ये बकरियाँ वहाँ हैं, वह घिरा रहेगा।
bagh-learn-steps-win-title = चारों को घेरा, तो जीत
bagh-learn-steps-win-text = सारी बकरियाँ रख दी गईं, अब वे चलेंगी। c1 पर ऐसी बकरी लाएँ जिसकी छोड़ी जगह तक कोई बाघ न पहुँचे।
bagh-learn-steps-win-moral = कोई बाघ नहीं चल सकता, इसलिए बकरियाँ जीत गईं।

bagh-learn-themes-trap = बाघों को घेरें
bagh-learn-themes-save = बकरी बचाएँ
bagh-learn-themes-capture = बकरी पकड़ें

bagh-learn-youPlay-goats = बकरियाँ आपकी हैं।
bagh-learn-youPlay-tigers = बाघ आपके हैं।

bagh-learn-find-trap =
    { $moves ->
        [one] एक चाल में चारों बाघों को घेरें।
       *[other] { $moves } चालों में चारों बाघों को घेरें।
    }
bagh-learn-find-capture = बकरियाँ कुछ भी करें, { $moves } चालों में एक बकरी पकड़ें।
bagh-learn-find-save = सिर्फ़ एक चाल से सारी बकरियाँ बाघों की अगली तीन चालों तक बची रहेंगी। उसे खोजें।

bagh-learn-reached-win-goats = सबसे अच्छे खेल पर अब बकरियाँ जीतेंगी।
bagh-learn-reached-win-tigers = सबसे अच्छे खेल पर अब बाघ जीतेंगे।
bagh-learn-reached-draw-goats = बकरियों ने ड्रॉ बचा लिया।
bagh-learn-reached-draw-tigers = बाघों ने ड्रॉ बचा लिया।

bagh-learn-goOn = अगली चाल खोजें।
bagh-learn-forced = अब बाघ हर हाल में एक बकरी पकड़ सकते हैं।
bagh-learn-punished = { $tiger } का बाघ { $goat } की बकरी पकड़ लेता है।
bagh-learn-missed-capture = अब बची चालों में कोई बकरी नहीं पकड़ी जा सकती।
bagh-learn-missed-trap = अब बची चालों में बाघ नहीं घिर सकते।
bagh-learn-missed-shut = वह बाघ अब भी आज़ाद है।
bagh-learn-missed-yard = आपने कोई नया बिंदु नहीं घेरा।
bagh-learn-worse-goats = सबसे अच्छे खेल पर अब बकरियाँ जीतेंगी।
bagh-learn-worse-tigers = सबसे अच्छे खेल पर अब बाघ जीतेंगे।
bagh-learn-worse-draw = सबसे अच्छे खेल पर भी अब बस ड्रॉ होगा।
bagh-learn-worse-unknown = आपके पास इससे अच्छी चाल थी।
bagh-learn-answer = { $move } चलें।

## The review

bagh-coach-noMoments = कोच को इस राउंड में कोई गलती नहीं मिली।
bagh-coach-noneOfYours = कोच को आपकी चालों में कोई गलती नहीं मिली।
bagh-coach-gifts = गँवाई गई बकरियाँ
bagh-coach-tryAgain = यहाँ से फिर खेलें

bagh-coach-why-capture = इससे { $tiger } का बाघ { $goat } की बकरी पकड़ सकता है।
bagh-coach-why-forced_capture = इसके बाद बाघ हर हाल में { $goat } पर बकरी पकड़ सकते हैं।
bagh-coach-why-missed_capture = { $tiger } का बाघ { $goat } की बकरी पकड़ सकता था।
bagh-coach-why-missed_threat = बाघ हर हाल में एक बकरी पकड़ सकते थे।
bagh-coach-why-trapped =
    { $count ->
        [1] इससे बकरियाँ { $tigers } के बाघ को घेर सकती हैं।
       *[other] इससे बकरियाँ { $tigers } के बाघों को घेर सकती हैं।
    }
bagh-coach-why-missed_trap = बकरियाँ चारों बाघों को घेर सकती थीं।

bagh-coach-otherTurns = खेल के दूसरे मोड़
bagh-coach-start = शुरुआत
bagh-coach-move = चाल { $number }: { $move }
bagh-coach-played = चली गई चाल: { $move }
bagh-coach-better = बेहतर: { $move }

bagh-coach-exact-kind-slip = बकरी गँवाई
bagh-coach-exact-kind-win_to_draw = जीत से ड्रॉ
bagh-coach-exact-kind-draw_to_loss = ड्रॉ से हार
bagh-coach-exact-kind-win_to_loss = जीत से हार
bagh-coach-exact-verdict-slip = इससे एक बकरी गई, पर नतीजा नहीं बदला।
bagh-coach-exact-verdict-slipWhenLost = इससे एक बकरी गई, पर स्थिति पहले ही हार की थी।
bagh-coach-exact-verdict-win_to_draw = इससे जीत ड्रॉ में बदल गई।
bagh-coach-exact-verdict-draw_to_loss = इससे ड्रॉ हार में बदल गया।
bagh-coach-exact-verdict-win_to_loss = इससे जीत हार में बदल गई।
bagh-coach-exact-betterWas = बेहतर चाल { $move } थी।
bagh-coach-exact-standing-goats = यहाँ से सबसे अच्छे खेल पर बकरियाँ जीतेंगी।
bagh-coach-exact-standing-tigers = यहाँ से सबसे अच्छे खेल पर बाघ जीतेंगे।
bagh-coach-exact-standing-neither = यहाँ से सबसे अच्छे खेल पर ड्रॉ होगा।
bagh-coach-exact-basis = पक्का: खेल के अंत तक का हिसाब लगाया गया है।

# The same things, said as the guesses that they are.
bagh-coach-estimate-kind-slip = बकरी गँवाई
bagh-coach-estimate-kind-win_to_draw = शायद जीत छूटी
bagh-coach-estimate-kind-draw_to_loss = शायद हराने वाली चाल
bagh-coach-estimate-kind-win_to_loss = शायद जीत से हार
bagh-coach-estimate-verdict-slip = इससे एक बकरी गई, पर लगता है नतीजा नहीं बदला।
bagh-coach-estimate-verdict-slipWhenLost = इससे एक बकरी गई, पर स्थिति पहले ही हार की लग रही थी।
bagh-coach-estimate-verdict-win_to_draw = शायद इससे जीत हाथ से निकल गई।
bagh-coach-estimate-verdict-draw_to_loss = शायद यह हराने वाली चाल थी।
bagh-coach-estimate-verdict-win_to_loss = शायद इससे जीत हार में बदल गई।
bagh-coach-estimate-betterWas = लगता है बेहतर चाल { $move } थी।
bagh-coach-estimate-standing-goats = अब बकरियाँ जीतती लग रही हैं।
bagh-coach-estimate-standing-tigers = अब बाघ जीतते लग रहे हैं।
bagh-coach-estimate-standing-neither = कोई पक्ष जीतता नहीं लग रहा।
bagh-coach-estimate-basis = कुछ चालें आगे देखकर लगाया गया अनुमान।
bagh-coach-rough = यह सिर्फ़ मोटा अनुमान है, क्योंकि कोच इस डिवाइस पर अभी पूरा डाउनलोड नहीं हुआ। अच्छा कनेक्शन मिलने पर इसे फिर खोलें।

bagh-coach-graph = किसका पलड़ा भारी रहा
bagh-coach-graphLabel = हर चाल के बाद किसका पलड़ा भारी रहा, इसका ग्राफ़
bagh-coach-graphKey = पूरी रेखा पक्का हिसाब है और टूटी रेखा अनुमान। बिंदियाँ खेल के मोड़ दिखाती हैं।

## The analysis board

bagh-study-welcome = किसी भी पक्ष से खेलें, और कोई भी चाल आज़माएँ।

bagh-study-toMove-goats = बकरियों की बारी
bagh-study-toMove-tigers = बाघों की बारी

bagh-study-exact-goats = सबसे अच्छे खेल पर बकरियों की जीत
bagh-study-exact-tigers = सबसे अच्छे खेल पर बाघों की जीत
bagh-study-exact-draw = सबसे अच्छे खेल पर ड्रॉ

bagh-study-estimate-goats = बकरियाँ जीतती लग रही हैं
bagh-study-estimate-tigers = बाघ जीतते लग रहे हैं
bagh-study-estimate-draw = ड्रॉ लग रहा है

bagh-study-ended-goats = बकरियाँ जीत गईं
bagh-study-ended-tigers = बाघ जीत गए
bagh-study-ended-draw = ड्रॉ रहा

bagh-study-marks = हर चाल परखें

bagh-study-results-win = जीत की चालें
bagh-study-results-draw = ड्रॉ की चालें
bagh-study-results-loss = हार की चालें

bagh-study-basis-exactForbid = पक्का: खेल के अंत तक का हिसाब, जिसमें स्थिति दोहराना मना है।
bagh-study-basis-exact = पक्का: खेल के अंत तक का हिसाब, जिसमें स्थिति दोहराने पर ड्रॉ है।
bagh-study-basis-estimate = कुछ चालें आगे देखकर लगाया गया अनुमान।

bagh-study-noAnalysis = यह स्थिति अभी परखी नहीं जा सकती।
bagh-study-noMoves = आपकी चालें यहाँ दिखेंगी। नई शाखा बनाने के लिए पीछे जाकर दूसरी चाल चलें।
bagh-study-variation = शाखा
bagh-study-cut = इस चाल से आगे मिटाएँ
bagh-study-promote = इसे मुख्य शाखा बनाएँ
bagh-study-undo = पहले जैसा करें
bagh-study-playFromHere = यहाँ से खेलें

bagh-study-editor-title = स्थिति बदलें
bagh-study-editor-piece = रखने या हटाने के लिए बिंदु पर टैप करें
bagh-study-editor-toMove = बारी
bagh-study-editor-captured = पकड़ी गईं
bagh-study-editor-counts =
    0
    1
    2
    3
    4
bagh-study-editor-reset = शुरू से
bagh-study-editor-done = हो गया

bagh-study-open-title = खेल खोलें
bagh-study-open-paste = कोई खेल या स्थिति पेस्ट करें
bagh-study-open-notations = PGN, FEN, BFEN, OBX, चौतारी का रिकॉर्ड, या c3 a1-b2 जैसी चालें।
bagh-study-open-which = इसमें कई खेल हैं। कौन-सा खोलें?
bagh-study-open-file = फ़ाइल चुनें
bagh-study-open-action = खोलें
bagh-study-open-badFile = यह फ़ाइल पढ़ी नहीं जा सकी।
bagh-study-open-notUtf8 = यह फ़ाइल UTF-8 टेक्स्ट नहीं है। इसे Notepad जैसे किसी एडिटर में खोलें, “Save as” चुनें, और एन्कोडिंग UTF-8 रखें।
bagh-study-open-unreadable = इसमें गड़बड़ है
bagh-study-open-position = एक स्थिति
bagh-study-open-moves = चालें: { $count }

bagh-study-share-title = शेयर और एक्सपोर्ट
bagh-study-share-link = इस स्थिति का लिंक
bagh-study-share-pgn = PGN में खेल
bagh-study-share-copy = PGN कॉपी करें
bagh-study-share-download = डाउनलोड

bagh-study-badMove = चाल { $number }, “{ $move }”:
bagh-study-badLine =
    { $number ->
        [0] पंक्ति { $line }, “{ $text }”:
       *[other] पंक्ति { $line }, चाल { $number }, “{ $text }”:
    }

bagh-study-problems-empty = इसमें कोई खेल या स्थिति नहीं है।
bagh-study-problems-unreadable_move = यह चाल समझ नहीं आई।
bagh-study-problems-unreadable_position = यह स्थिति समझ नहीं आई।
bagh-study-problems-four_tigers = बाघ ठीक चार होने चाहिए।
bagh-study-problems-too_many_goats = कुल बकरियाँ बीस से ज़्यादा हो गईं।
bagh-study-problems-too_many_captured = पाँच से ज़्यादा बकरियाँ नहीं पकड़ी जा सकतीं।
bagh-study-problems-too_long = एक खेल इतना लंबा नहीं हो सकता।
bagh-study-problems-game_over = खेल पहले ही खत्म हो चुका था।
bagh-study-problems-out_of_turn = बारी दूसरे पक्ष की है। शायद इससे पहले कोई चाल छूट गई है।
bagh-study-problems-wrong_capture = इस चाल में बकरी वैसे नहीं पकड़ी जाती जैसे लिखा है।
bagh-study-problems-unclosed = यह कोष्ठक कहीं बंद नहीं होता।
bagh-study-problems-unknown_notation = किसकी बारी है और हाथ में कितनी बकरियाँ हैं, यह किसी प्रचलित रूप में लिखें, जैसे B3B/5/5/5/B3B G 0 या T3T/5/5/5/T3T g 20 0।
bagh-study-problems-not_twenty_goats = बोर्ड की, हाथ की और पकड़ी गई बकरियाँ मिलकर बीस नहीं होतीं।
bagh-study-problems-unreadable_json = यह रिकॉर्ड अधूरा या खराब है।
bagh-study-problems-other_game = यह बाघ-चाल का नहीं, किसी और खेल का रिकॉर्ड है।
bagh-study-problems-too_large = यह 2 MB से बड़ा है। इसे छोटी फ़ाइलों में बाँटें।
bagh-study-problems-too_many_games = इसमें 10,000 से ज़्यादा खेल हैं। इसे छोटी फ़ाइलों में बाँटें।
