admin-title = संचालन
admin-signedOut = यह ब्राउज़र अब साइन इन नहीं है।
admin-gone = वह अब इस साइट पर नहीं है।

admin-signIn-text = इस लिंक से एक ब्राउज़र शिकायतें और चैट देख सकता है, और खेल मिटा सकता है। इसे ऐसे डिवाइस पर खोलें जो सिर्फ़ आपका हो।
admin-signIn-action = इस ब्राउज़र में साइन इन करें
admin-signIn-spent = वह लिंक इस्तेमाल हो चुका है, या 15 मिनट से पुराना है।
admin-signIn-how = यह पेज साइट के संचालक के लिए है। साइन इन करने के लिए सर्वर पर यह चलाएँ, और जो लिंक दिखे, उसे खोलें।
admin-signIn-paste = या लिंक यहाँ पेस्ट करें

admin-reports-title = शिकायतें
admin-reports-open =
    { $count ->
        [0] कोई शिकायत बाकी नहीं है।
        [one] एक शिकायत बाकी है।
       *[other] { $count } शिकायतें बाकी हैं।
    }
admin-reports-newest = ये सबसे नई { $count } हैं।
admin-reports-handled = हाल में निपटाई गईं ({ $count })
admin-reports-by = { $who } की शिकायत
admin-reports-mark = निपटा दी
admin-reports-reopen = फिर खोलें
admin-alerts-switch = नई शिकायतों की सूचना दें
admin-alerts-homeScreen = iPhone या iPad पर सूचना सिर्फ़ होम स्क्रीन से मिलती है। Share पर, फिर “Add to Home Screen” पर टैप करें, और चौतारी वहीं से खोलें। उसका “इस साइट के बारे में” पेज यहाँ लाता है।

admin-kind-room = मैच
admin-kind-tournament = टूर्नामेंट
admin-kind-group = समूह
admin-who-host = मेज़बान
admin-who-guest = मेहमान
admin-who-dismissed = हटाया गया पिछला मेहमान
admin-who-title = शीर्षक
admin-who-player = खिलाड़ी
admin-noName = नाम नहीं
admin-chat = चैट
admin-cleared = खिलाड़ियों को अब नहीं दिखता
admin-expired = मैच खुद अब नहीं है।
admin-blank = नाम मिटाएँ
admin-delete-title = मिटाएँ
admin-delete-action = हमेशा के लिए मिटाएँ
admin-delete-room = मैच, उसकी चैट और शिकायतें सबके लिए मिट जाएँगी। किसी खिलाड़ी पर रोक लगानी हो, तो वह पहले करें।
admin-delete-group = समूह, उसकी सदस्य सूची और तालिका सबके लिए मिट जाएँगे, और उसके टूर्नामेंट खत्म हो जाएँगे। हर खेल अपने दोनों खिलाड़ियों के पास रहेगा।
admin-delete-tournament = टूर्नामेंट और उसके सारे खेल सबके लिए मिट जाएँगे।
admin-find-title = मैच, टूर्नामेंट या समूह खोजें
admin-find-paste = उसका लिंक या कोड दें, या हाल का कोई चुनें
admin-find-action = खोजें
admin-find-unreadable = यह न इनमें से किसी का लिंक है, न कोई कोड।
admin-find-back = सूची पर लौटें

admin-ban-title = रोके गए पते
admin-ban-action = एक हफ़्ते के लिए रोकें
admin-ban-lift = रोक हटाएँ
admin-ban-until = { $date } तक
admin-ban-noAddress = रोकने के लिए कोई पता नहीं है। हर पता 14 दिन रखा जाता है।
admin-ban-own = रोक नहीं लगी: आपका पता भी यही है, इसलिए यह पूरे स्कूल या किसी प्रॉक्सी का हो सकता है। फिर भी रोकना हो, तो “chautari admin ban” चलाएँ।
admin-ban-shared = रोक नहीं लगी: यह किसी प्रॉक्सी का पता हो सकता है, और रोक से सब बाहर हो सकते हैं। पक्का हो कि ऐसा नहीं है, तो “chautari admin ban” चलाएँ।

admin-health-title = हालत
admin-health-well = ठीक है।
admin-health-unwell = ध्यान दें।
admin-backups-title = बैकअप
admin-backups-last =
    { $count ->
        [one] पिछला: { $when }। यह { $folder } फ़ोल्डर में रखा है।
       *[other] पिछला: { $when }। { $folder } फ़ोल्डर में { $count } रखे हैं।
    }
admin-backups-none = अभी कोई नहीं बना।
admin-backups-failed = पिछली कोशिश नाकाम रही: { $error }।
admin-backups-off = ये --backups से बंद किए गए हैं।
admin-backups-postgres = यह सर्वर PostgreSQL का बैकअप नहीं बनाता। pg_dump या अपने सेवा प्रदाता का बैकअप इस्तेमाल करें।
admin-backups-download = बैकअप डाउनलोड करें
admin-backups-private = इसमें हर खेल, नाम और चैट है, इसलिए इसे किसी को न दें।
admin-disk-title = डिस्क
admin-disk-free = { $size } खाली है।
admin-disk-used = डेटाबेस { $size } लेता है।
admin-disk-low = जगह खत्म हो रही है।
admin-disk-full = कोई खेल शुरू नहीं कर सकता, क्योंकि डिस्क लगभग भर गई है या डेटाबेस --max-database-size के करीब है।
admin-https-title = सर्टिफ़िकेट
admin-https-until = यह { $date } तक मान्य है।
admin-https-waiting = अभी कोई नहीं है।
admin-https-failed = नवीनीकरण नहीं हो पाया: { $error }।
admin-https-proxy = इसे इस सर्वर के आगे लगा प्रॉक्सी सँभालता है।
admin-https-none = यह पेज सादे HTTP से आया है, इसलिए इस पते पर सूचनाएँ और ऑफ़लाइन खेल नहीं चलते।
admin-push-title = सूचनाएँ
admin-push-off = ये --push से बंद की गई हैं।
admin-push-none = सर्वर शुरू होने के बाद से कोई नहीं भेजी गई।
admin-push-delivered = पिछली भेजी गई: { $when }।
admin-push-failed = पिछली नहीं जा पाई ({ $when }): { $error }
admin-push-noContact = जब तक आप साइट के संपर्क में अपना ईमेल पता न दें, Apple के डिवाइसों को शायद कोई सूचना न मिले।
admin-addresses-title = आने वालों के पते
admin-addresses-direct = कोई प्रॉक्सी नहीं दिखा। आपका अपना पता { $address } दिखता है।
admin-addresses-forwarded = पते प्रॉक्सी से होकर सही आ रहे हैं। आपका { $address } है।
admin-addresses-untrusted_proxy = लोग ऐसे प्रॉक्सी से आ रहे हैं जो --trusted-proxies में नहीं है, इसलिए सब पर उसी की साझा सीमाएँ लगती हैं और किसी को रोका नहीं जा सकता। आपका अपना पता { $address } दिखता है।
admin-addresses-not_forwarded = आपका अपना पता { $address } दिखता है, जो एक भरोसेमंद प्रॉक्सी का है। अगर आपका कनेक्शन उसी प्रॉक्सी से आया है, तो वह पते आगे नहीं भेजता: उसकी सेटिंग और --client-address-header जाँचें।

admin-use-title = इस्तेमाल
admin-use-month = इस महीने के खिलाड़ी: { $players }। शुरू हुए मैच: { $matches }।
admin-use-chart = दिन के हिसाब से
admin-use-days = { $count } दिन
admin-use-players = खिलाड़ी
admin-use-matches = मैच
admin-use-tournaments = टूर्नामेंट
admin-use-groups = समूह
admin-use-method = मैच पहली चाल पर गिना जाता है, और खिलाड़ी दिन में एक बार और महीने में एक बार। बॉट से या एक ही डिवाइस पर हुए खेल ज़्यादातर ब्राउज़र में ही रहते हैं, और गिने नहीं जाते। दिन UTC में हैं।

admin-coach-title = बाघ-चाल का कोच
admin-coach-exact = पूरा खेल हल हो चुका है, इसलिए कोच और उस्ताद बॉट का हिसाब पक्का है।
admin-coach-guesses = बकरियाँ रखे जाने के दौरान कोच और उस्ताद बॉट अंदाज़ा लगाते हैं। पूरा खेल हल करने से उनका हिसाब पक्का हो जाता है।
admin-coach-cost = इसमें हमेशा के लिए 900 MB डिस्क लगती है, और चलते समय 1.1 GB मेमोरी: कुछ मिनट, या छोटी मशीन पर ज़्यादा। इस बीच खेल चलते रहते हैं।
admin-coach-action = पूरा खेल हल करें
admin-coach-solving = हल हो रहा है: { $percent }%। चाहें तो यह पेज बंद कर दें।
admin-coach-failed = पिछली कोशिश नाकाम रही: { $error }।
admin-coach-disk = इसके लिए डिस्क पर { $size } और खाली चाहिए।
admin-coach-memory = इसके लिए इस सर्वर में खाली मेमोरी कम है। चाहें तो दूसरे कंप्यूटर पर “chautari solve --whole” चलाएँ, और उसकी फ़ाइल डेटाबेस के पास कॉपी कर दें।
admin-coach-nodes = हर नोड को अपनी कॉपी चाहिए। यह जानकारी उस नोड की है जिसने जवाब दिया।

admin-browsers-title = साइन इन हुए ब्राउज़र
admin-browsers-unknown = कोई ब्राउज़र
admin-browsers-this = यही वाला।
admin-browsers-seen = पिछला इस्तेमाल: { $when }।
admin-browsers-since = साइन इन: { $date }।
admin-browsers-notified = शिकायतों की सूचना मिलती है।
admin-browsers-signOut = साइन आउट
