### Tournaments, for the organiser, the players and the projector.

tournament-untitled = { $game } टूर्नामेंट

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
tournament-form-game = खेल
tournament-form-format = तरीका
tournament-form-title = शीर्षक (चाहें तो)
tournament-form-rounds = राउंड
tournament-form-minutes = मिनट
tournament-form-more = नियम, आराम और चैट
tournament-form-rest = खेलों के बीच आराम
tournament-form-chat = खिलाड़ी चैट कर सकें
tournament-form-create = टूर्नामेंट बनाएँ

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

tournament-signpost-title = कैसे जुड़ें
tournament-signpost-open = यह खोलें
tournament-signpost-type = और यह कोड लिखें

tournament-join-name = आपका नाम
tournament-join-too = खुद भी खेलें
tournament-join-closed = अब कोई और नहीं जुड़ सकता। आप चाहें तो देखें।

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

tournament-desk-title = आयोजक के लिए
tournament-desk-start = शुरू करें
tournament-desk-entry = नए खिलाड़ी जुड़ सकें
tournament-desk-end-question = टूर्नामेंट अभी खत्म करें?
tournament-desk-end-consequence = जारी खेल रद्द हो जाएँगे और उनके अंक नहीं मिलेंगे। फिर यही अंक तालिका अंतिम होगी।
tournament-desk-end-action = अभी खत्म करें

tournament-manage-open = नाम बदलें या हटाएँ: { $name }
tournament-manage-rename = नाम बदलें
tournament-manage-remove-action = हटाएँ
tournament-manage-remove-consequence = जारी खेल में उनकी हार होगी, और उनका नाम हर पेज से हट जाएगा। प्रवेश खुला रहने तक वे फिर जुड़ सकते हैं।
tournament-manage-reissue-action = नया निजी लिंक
tournament-manage-reissue-consequence = उस खिलाड़ी के लिए जिसका डिवाइस खो गया हो। नया लिंक खोलते ही उनका खेल वहाँ से चलेगा, पुराने डिवाइस से नहीं।

tournament-standings-title = अंक तालिका
tournament-standings-players = { $count } खिलाड़ी
tournament-standings-nobody = अभी कोई नहीं जुड़ा।
tournament-standings-rank = स्थान
tournament-standings-name = नाम
tournament-standings-points = अंक
tournament-standings-more = और { $count } खिलाड़ी
tournament-standings-scored = अंक: { $points }

tournament-statuses-playing = खेल में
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

tournament-bracket = नॉकआउट चार्ट
tournament-podium = विजेता
tournament-wall = लाइव बोर्ड
tournament-about = इस टूर्नामेंट के बारे में
tournament-projector = प्रोजेक्टर पर दिखाएँ

tournament-download-standings = अंक तालिका (CSV)
tournament-download-games = खेल (CSV)

tournament-refusals-name_taken = यह नाम पहले से किसी का है। उपनाम या कोई अक्षर जोड़ें।
tournament-refusals-name_blank = पहले नाम लिखें।
tournament-refusals-too_few = शुरू करने के लिए दो खिलाड़ी चाहिए।
tournament-refusals-entry_closed = अब कोई और नहीं जुड़ सकता। आप चाहें तो देखें।
tournament-refusals-removed = आयोजक ने आपको हटा दिया है।
tournament-refusals-not_found = यह टूर्नामेंट अब यहाँ नहीं है।
