group-new-title = समूह बनाएँ
group-new-intro = एक ही लिंक, जहाँ परिवार, क्लब या कक्षा खेलती रहे। तालिका बताती है कि कौन आगे है।
group-new-name = समूह का नाम
group-new-example = रविवार क्लब
group-new-you = आपका नाम, अगर आपको भी खेलना है
group-new-class = यह मेरे छात्रों की कक्षा है
group-new-classHint = चैट बंद रहेगी, और हर छात्र के लिए कार्ड प्रिंट हो सकेगा।
group-new-action = समूह बनाएँ
group-new-once = बस एक बार के लिए?

group-after-intro = बिना लिंक भेजे फिर खेलें, और देखें कि कौन आगे है।
group-after-sent = { $name } को इस खेल की चैट में न्योता भेज दिया है।

group-outside-about = यहाँ सदस्य एक-दूसरे को चुनौती देते हैं, और तालिका रखते हैं। उसमें आपका नाम सिर्फ़ उन्हें दिखता है।
group-outside-gone = आप अब इस समूह में नहीं हैं।
group-outside-again = फिर जुड़ें
group-outside-wrongLink = वह निजी लिंक अब काम नहीं करता। आयोजक से नया माँगें।
group-outside-before = दूसरे डिवाइस पर पहले से सदस्य हैं?
group-join-taken = यह नाम एक सदस्य का है। अगर वह आप हैं, तो अपने पहले वाले डिवाइस से यह डिवाइस जोड़ें, या आयोजक से कार्ड माँगें। नहीं तो नाम में कोई अक्षर जोड़ें।
group-join-too = इस समूह में खुद भी खेलें

group-missing-title = यह समूह यहाँ नहीं है
group-missing-text = शायद आयोजक ने इसे मिटा दिया है, या लिंक अधूरा है। आपके अपने खेल अब भी आपके हैं।

group-size =
    { $count ->
        [0] अभी कोई सदस्य नहीं
       *[other] { $count } सदस्य
    }
group-othersHere = अभी { $count } यहाँ
group-organiser = आयोजक
group-former = पूर्व सदस्य
group-invite = बुलाएँ
group-gather = यह लिंक बाकी लोगों को भेजें, या स्कैन करने दें। अब से यही समूह का लिंक है।
group-closed = जब तक आयोजक समूह के मेन्यू में इजाज़त न दें, कोई नया नहीं जुड़ सकता।
group-all = सभी { $count } दिखाएँ
group-fewer = कम दिखाएँ
group-live = लाइव, { $clock }
group-noClock = बिना घड़ी
group-noticesNo = सूचनाएँ नहीं चाहिए

group-bench-title = चुनौती दें
group-bench-anyone = कोई भी
group-bench-find = सदस्य खोजें
group-bench-nobody = इस नाम का कोई नहीं है।
group-bench-more = { $count } और: नाम से खोजें।

group-challenge-title = { $name } को चुनौती दें
group-challenge-open = खुली चुनौती दें
group-challenge-first = जो सदस्य पहले हाँ कहे, आपका खेल उसी से होगा।
group-challenge-here = अभी यहाँ हैं।
group-challenge-away = अभी यहाँ नहीं हैं, इसलिए चुनौती उनका इंतज़ार करेगी।
group-challenge-live = लाइव खेलें
group-challenge-slow = रोज़ एक चाल
group-challenge-slowHint = जब फ़ुरसत हो, तब चलें
group-challenge-more = घड़ी और नियम
group-challenge-clock = लाइव खेल की घड़ी

group-pending = आपकी चुनौतियाँ और खेल
group-challenges-toYou = { $name } ने आपको चुनौती दी है
group-challenges-open = { $name } की खुली चुनौती
group-challenges-own = आपने { $name } को चुनौती दी है
group-challenges-ownOpen = आपने खुली चुनौती दी है
group-challenges-others = { $one } ने { $other } को चुनौती दी है
group-withdraw = चुनौती वापस लें
group-notNow = अभी नहीं
group-toStart = शुरू होने को तैयार
group-yourMove = आपकी बारी
group-theirMove = उनकी बारी

group-awaiting-named = { $name } का इंतज़ार है
group-awaiting-sent = आपकी चुनौती भेज दी गई
group-awaiting-live = यह एक घंटे तक रहेगी। आप दोनों के आने पर घड़ी चलेगी।
group-awaiting-slow = यह एक हफ़्ते तक रहेगी, इसलिए यहाँ रुकना ज़रूरी नहीं।

group-unanswered-declined = { $name } ने आपकी चुनौती नहीं मानी
group-unanswered-declinedUnnamed = आपकी चुनौती मंज़ूर नहीं हुई
group-unanswered-lapsed = आपकी चुनौती का जवाब समय पर नहीं आया
group-gone-own = खेल नहीं हुआ, इसलिए कुछ नहीं गिना जाएगा।
group-gone-title = यह चुनौती खत्म हो गई
group-gone-text = यह वापस ले ली गई, मंज़ूर नहीं हुई, या इसका समय निकल गया।
group-notYours-title = यह चुनौती किसी और के लिए है
group-notYours-text = यह एक समूह में दी गई थी। अगर यह आपके लिए है, तो इसे उस डिवाइस पर खोलें जिस पर आप उस समूह में हैं।

group-inPlay = जारी खेल
group-recent = हाल के खेल
group-versus = { $one } और { $other }
group-beat = { $one } ने { $other } को हराया
group-drew = { $one } और { $other } का खेल ड्रॉ रहा
group-inPerson = आमने-सामने

group-table = तालिका
group-members = सदस्य
group-period = अवधि
group-periods-month = इस महीने
group-periods-year = इस साल
group-periods-all = शुरू से
group-rating = रेटिंग
group-results-won = जीत
group-results-drawn = ड्रॉ
group-results-lost = हार
group-letters-won = जी
group-letters-drawn = ड्रॉ
group-letters-lost = हा
group-noResults = पहला खेल पूरा होने पर तालिका शुरू होगी।
group-provisional = “?” वाली रेटिंग कुछ ही खेलों से बनी है।
group-ratingsHidden = रेटिंग सिर्फ़ आयोजकों को दिखती है।

group-member-gone = यह सदस्य अब समूह में नहीं है
group-member-noGames = अभी कोई खेल पूरा नहीं हुआ।
group-member-chart = रेटिंग का उतार-चढ़ाव
group-member-against = किससे क्या स्कोर
group-member-games = खेल
group-member-gamesWith = { $name } के साथ खेल
group-member-earlier = पुराने खेल

group-settings-title = समूह का मेन्यू
group-settings-open = नए सदस्य जुड़ सकें
group-settings-ratings = रेटिंग दिखाएँ
group-settings-chat = खेलों में चैट
group-settings-delete-action = समूह मिटाएँ
group-settings-delete-question = समूह हमेशा के लिए मिटा दें?
group-settings-delete-consequence = इसकी सदस्य सूची, तालिका और लिंक सबके लिए मिट जाएँगे। हर खेल अपने दोनों खिलाड़ियों के पास रहेगा। कक्षा कार्ड बंद हो जाएँगे। इसे पलटा नहीं जा सकता।

group-organisers-title = एक और आयोजक
group-organisers-how = किसी सदस्य को चुनने के लिए तालिका में उनके नाम पर, फिर पेंसिल पर टैप करें। जो अभी समूह में नहीं हैं, उनका नाम लिखें।
group-organisers-link = लिंक बनाएँ
group-organisers-linkHint = जो यह लिंक खोलेगा, वह समूह चला सकेगा। इसे किसी और को न दें। वह समूह को मिटा भी सकेगा।

group-manage-appoint-action = आयोजक बनाएँ
group-manage-appoint-question = { $name } को आयोजक बनाएँ?
group-manage-appoint-consequence = फिर वे सदस्यों के नाम बदल सकेंगे, उन्हें हटा सकेंगे, सेटिंग बदल सकेंगे और समूह मिटा सकेंगे।
group-manage-dismiss-action = आयोजक पद से हटाएँ
group-manage-dismiss-question = { $name } को आयोजक पद से हटाएँ?
group-manage-dismiss-consequence = वे सदस्य बने रहेंगे।
group-manage-remove-action = समूह से हटाएँ
group-manage-remove-question = { $name } को हटाएँ?
group-manage-remove-consequence = उनका नाम मिट जाएगा, और उनके जारी खेल रद्द हो जाएँगे। विरोधियों के नतीजे बने रहेंगे। उनके पास कक्षा कार्ड हो, तो वह बंद हो जाएगा। वे फिर न जुड़ें, इसके लिए समूह के मेन्यू में नए सदस्यों का आना भी बंद करें। टूर्नामेंट का जारी खेल उनकी हार गिना जाएगा।

group-leave-action = समूह छोड़ें
group-leave-question = समूह छोड़ दें?
group-leave-consequence = आपका नाम तालिका से हट जाएगा, और जारी खेलों में आपकी हार होगी।
group-leave-founder = इसके आयोजक आप ही रहेंगे।
group-leave-erase = मेरे खेलों से भी मेरा नाम हटाएँ
group-leave-kept = फिर जुड़ने पर आपके नतीजे वापस मिल जाएँगे।
group-leave-erased = फिर जुड़ने पर शुरुआत शून्य से होगी।

group-refusals-title_blank = समूह का कोई नाम रखें।
group-refusals-entry_closed = यह समूह अभी नए सदस्य नहीं ले रहा। आयोजक आपको जोड़ सकते हैं।
group-refusals-group_full = यह समूह भर गया है। आयोजक जगह बना सकते हैं, या दूसरा समूह।
group-refusals-no_such_member = वे अब समूह में नहीं हैं।
group-refusals-too_many_challenges = बहुत सारी चुनौतियाँ इंतज़ार में हैं। अपनी कुछ वापस लें, या बाद में कोशिश करें।
group-refusals-too_many_assignments = पहले ही बहुत काम दिया जा चुका है। पहले समूह के पेज से कुछ हटाएँ।
group-refusals-tournament_full = वह टूर्नामेंट भर गया है।
group-refusals-room_full = किसी और ने पहले हाँ कह दी।
group-refusals-not_found = वह अब यहाँ नहीं है।
group-refusals-bad_token = अब आपको इस समूह में इसकी इजाज़त नहीं है।
