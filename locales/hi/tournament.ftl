tournament-formats-swiss = स्विस
tournament-formats-arena = अखाड़ा
tournament-formats-knockout = नॉकआउट
tournament-formats-round_robin = राउंड रॉबिन

tournament-hints-swiss = सब हर राउंड खेलते हैं, बराबर अंक वाले खिलाड़ी से।
tournament-hints-arena = समय खत्म होने तक, खेल पूरा होते ही नई जोड़ी बनती है। आखिरी खेल अंत तक खेले जाते हैं।
tournament-hints-knockout = जो हारे, वह बाहर। ड्रॉ होने पर पक्ष बदलकर फिर खेल होता है, और दूसरे ड्रॉ का फ़ैसला पर्ची से।
tournament-hints-round_robin = हर खिलाड़ी का खेल बाकी सबसे होता है। इसमें 20 तक खिलाड़ी आ सकते हैं।

tournament-form-heading = टूर्नामेंट कराएँ
tournament-form-intro = आपको लिंक, QR कोड और प्रोजेक्टर के लिए एक कोड मिलेगा। खिलाड़ी बस नाम लिखकर जुड़ जाते हैं। आपका खेलना ज़रूरी नहीं।
tournament-form-inGroup = { $title } के सदस्यों के लिए। यह उन्हें समूह के पेज पर मिलेगा, और इसके खेल समूह की तालिका में गिने जाएँगे।
tournament-form-format = तरीका
tournament-form-title = शीर्षक (चाहें तो)
tournament-form-rounds = राउंड
tournament-form-minutes = मिनट
tournament-form-more = नियम, आराम और चैट
tournament-form-rest = खेलों के बीच आराम
tournament-form-chat = खिलाड़ी चैट कर सकें
tournament-form-create = टूर्नामेंट बनाएँ
tournament-form-way = खेल कैसे होगा
tournament-form-twice = हर जोड़ी के दो खेल, पक्ष बदलकर

tournament-ways-live = लाइव
tournament-ways-slow = कई दिनों में
tournament-ways-inPerson = आमने-सामने
tournament-wayHints-slow = खिलाड़ी फ़ुरसत मिलने पर चाल चलते हैं। सारे खेल पूरे होने तक राउंड चलता है।
tournament-wayHints-inPerson = असली बोर्ड या साझा डिवाइस पर। नाम आप पेस्ट करें, और हर नतीजा आप दर्ज करें।
tournament-wayHints-members = असली बोर्ड या साझा डिवाइस पर। हर नतीजा आप दर्ज करें।

tournament-missing-title = यह टूर्नामेंट यहाँ नहीं है
tournament-missing-text = शायद लिंक अधूरा है, या टूर्नामेंट पुराना होकर हट गया है। आयोजक से लिंक फिर माँगें।

tournament-wrongToken = वह निजी लिंक अब यहाँ काम नहीं करता। आयोजक से नया मिल सकता है।

tournament-progress-open = शुरू होने का इंतज़ार
tournament-progress-over = खत्म
tournament-progress-round = राउंड { $round }/{ $rounds }
tournament-progress-inPlay = { $count } खेल जारी
tournament-progress-left = बाकी समय
tournament-progress-next = अगले खेलों में बाकी
tournament-progress-lastGames = समय खत्म
tournament-progress-stalled = दो तैयार खिलाड़ियों का इंतज़ार
tournament-progress-paused = { $names } के लौटने का इंतज़ार
tournament-progress-waitingFor = { $names } का इंतज़ार
tournament-progress-byHand = अगले खेल आयोजक के कहने पर शुरू होंगे
tournament-progress-finishing = ये आखिरी खेल हैं

tournament-join-members = यह एक समूह का टूर्नामेंट है। उसके सदस्य जुड़ सकते हैं।
tournament-join-inGroup = खेलने के लिए अपने समूह का पेज खोलें और “जुड़ें” दबाएँ।
tournament-join-too = खुद भी खेलें

tournament-place-standing = स्थान { $rank }/{ $players } · अंक: { $points }
tournament-place-entered = आप शामिल हैं। यह पेज खुला रखें: यही आपको आपके खेल में ले जाएगा।
tournament-place-waiting = यह पेज खुला रखें: यही आपको अगले खेल में ले जाएगा।
tournament-place-bye = आपको बाई मिली है: इस राउंड में खेल नहीं, और एक अंक। यह पेज खुला रखें।
tournament-place-playing = आपका खेल शुरू हो गया है।
tournament-place-paused = आप विराम पर हैं, और लौटने तक आपको कोई खेल नहीं मिलेगा।
tournament-place-out = आप बाहर हैं। चाहें तो बाकी खेल देखें।
tournament-place-left = आपने टूर्नामेंट छोड़ दिया है। चाहें तो देखते रहें।
tournament-place-removed = आयोजक ने आपको हटा दिया है। चाहें तो देखते रहें।
tournament-place-over = खेलने के लिए धन्यवाद।
tournament-place-toGame = अपने खेल में जाएँ
tournament-place-pause = विराम लें
tournament-place-resume = मैं तैयार हूँ
tournament-place-later = आप शामिल हैं। आपका अगला खेल यहाँ दिखेगा।
tournament-place-table = मेज़ { $table }, { $name } के सामने। आपका पक्ष: { $side }।
tournament-place-against = { $name } से · { $side }
tournament-place-again = अगले टूर्नामेंट में जाएँ

tournament-leave-action = टूर्नामेंट छोड़ें
tournament-leave-question = टूर्नामेंट छोड़ दें?
tournament-leave-open = आपका नाम सूची से हट जाएगा। प्रवेश खुला रहने तक चाहें तो फिर जुड़ें।
tournament-leave-playing = जारी खेल में आपकी हार होगी, और नए खेल नहीं मिलेंगे। अब तक के नतीजे बने रहेंगे।

tournament-desk-title = आयोजक के लिए
tournament-desk-start = शुरू करें
tournament-desk-next = राउंड { $round } शुरू करें
tournament-desk-nextGames = अगले खेल शुरू करें
tournament-desk-byHand = हर राउंड मेरे कहने पर शुरू हो
tournament-desk-finish = इन खेलों के बाद खत्म करें
tournament-desk-entry = नए खिलाड़ी जुड़ सकें
tournament-desk-end-question = टूर्नामेंट अभी खत्म करें?
tournament-desk-end-consequence = जारी खेल रद्द हो जाएँगे और उनके अंक नहीं मिलेंगे। फिर यही अंक तालिका अंतिम होगी।
tournament-desk-end-action = अभी खत्म करें

tournament-again-action = फिर से कराएँ
tournament-again-names = इन्हीं खिलाड़ियों के साथ

tournament-settings-title = सेटिंग
tournament-settings-appoint = आयोजक जोड़ें
tournament-settings-appointed = जो यह लिंक खोलेगा, वह आपके साथ टूर्नामेंट चला सकेगा। इसे किसी और को न दें।
tournament-settings-dismiss = बाकी आयोजकों को हटाएँ

tournament-add-title = खिलाड़ी जोड़ें

tournament-members-enter = सदस्यों को अभी जोड़ें। बाकी खुद जुड़ सकते हैं।
tournament-members-allIn = सभी सदस्य पहले से शामिल हैं।
tournament-members-action = { $count } सदस्य जोड़ें

tournament-result-open = नतीजा दर्ज करें: { $first } – { $second }
tournament-result-ends = विजेता चुनें, या ड्रॉ के लिए ½। खेल तुरंत खत्म हो जाएगा।
tournament-result-corrects = विजेता चुनें, या ड्रॉ के लिए ½। बन चुकी जोड़ियाँ नहीं बदलेंगी।
tournament-result-wins = { $name } की जीत
tournament-result-draw = ड्रॉ, ½

tournament-manage-inGroup = सदस्य का नाम बदलना हो, या नया कार्ड देना हो, तो समूह के पेज पर जाएँ।
tournament-manage-resume = विराम खत्म करें
tournament-manage-remove-action = हटाएँ
tournament-manage-remove-consequence = जारी खेल में उनकी हार होगी, और उनका नाम हर पेज से हट जाएगा। प्रवेश खुला रहने तक वे फिर जुड़ सकते हैं।
tournament-manage-reissue-action = नया निजी लिंक
tournament-manage-reissue-consequence = उस खिलाड़ी के लिए जिसका डिवाइस खो गया हो। नया लिंक खोलते ही उनका खेल वहाँ से चलेगा, पुराने डिवाइस से नहीं।

tournament-standings-title = अंक तालिका
tournament-standings-players = { $count } खिलाड़ी
tournament-standings-points = अंक
tournament-standings-more = और { $count } खिलाड़ी
tournament-standings-scored = अंक: { $points }
tournament-standings-all = सभी { $count } दिखाएँ
tournament-standings-entered = इनका एक नतीजा आयोजक ने दर्ज किया है।

tournament-tie-buchholz = विरोधियों के: { $points }
tournament-tie-shared = संयुक्त स्थान
tournament-tie-explained = अंक बराबर हों, तो जिसके विरोधियों के अंक ज़्यादा हैं, वह आगे। बिना खेल वाला राउंड आपके जितने अंकों वाला विरोधी गिना जाता है।

tournament-statuses-paused = विराम पर
tournament-statuses-out = बाहर
tournament-statuses-left = छोड़ दिया
tournament-statuses-removed = हटाया गया

tournament-games-title = खेल
tournament-games-now = अभी
tournament-games-mine = आपके
tournament-games-round = राउंड { $round }
tournament-games-bye = बाई
tournament-games-no_show = गैरहाज़िर
tournament-games-unfinished = रद्द
tournament-games-byLot = पर्ची से { $name } आगे
tournament-games-lot = पर्ची
tournament-games-entered = आयोजक ने दर्ज किया
tournament-games-table = मेज़
tournament-games-first = पहली बारी
tournament-games-second = दूसरी बारी
tournament-games-tap = विजेता पर टैप करें, या ड्रॉ के लिए ½ पर। नतीजा सुधारने के लिए सही वाले पर टैप करें।

tournament-bracket = नॉकआउट चार्ट
tournament-crossTable = क्रॉस टेबल
tournament-print = प्रिंट करें
tournament-podium = विजेता
tournament-wall = लाइव बोर्ड
tournament-about = इस टूर्नामेंट के बारे में
tournament-projector = प्रोजेक्टर पर दिखाएँ

tournament-download-standings = अंक तालिका (CSV)
tournament-download-games = खेल (CSV)
tournament-excel-standings = अंक तालिका (Excel)
tournament-excel-games = खेल (Excel)

tournament-refusals-too_few = शुरू करने के लिए दो खिलाड़ी चाहिए।
tournament-refusals-entry_closed = अब कोई और नहीं जुड़ सकता। आप चाहें तो देखें।
tournament-refusals-tournament_full = और जगह नहीं है: टूर्नामेंट में 500 खिलाड़ी आ सकते हैं, और राउंड रॉबिन में 20।
tournament-refusals-played_on = अगला राउंड शुरू हो चुका है, इसलिए यह नतीजा नहीं बदल सकता।
tournament-refusals-too_old = इसके बाद समूह में बहुत सारे खेल हो चुके हैं, इसलिए यह नतीजा नहीं बदल सकता।
tournament-refusals-class_referee = कक्षा में किसी खेल का फ़ैसला करना या उसे रोकना सिर्फ़ समूह के आयोजकों के हाथ में है।
tournament-refusals-over = टूर्नामेंट खत्म हो चुका है।
tournament-refusals-bad_token = यह सिर्फ़ पहले आयोजक कर सकते हैं, या आपका निजी लिंक बदल दिया गया है।
tournament-refusals-not_a_member = सिर्फ़ समूह के सदस्य जुड़ सकते हैं। आप चाहें तो देखें।
tournament-refusals-too_many_tournaments = समूह में बहुत ज़्यादा टूर्नामेंट हैं। किसी अधूरे को खत्म करें।
tournament-refusals-removed = आयोजक ने आपको हटा दिया है।
tournament-refusals-not_found = यह टूर्नामेंट अब यहाँ नहीं है।
