admin-title = सञ्चालन
admin-signedOut = यो ब्राउजर अब साइन इन छैन।
admin-gone = त्यो अब यो साइटमा छैन।

admin-signIn-text = यो लिङ्कले एउटा ब्राउजरलाई उजुरी र कुराकानी हेर्न, र खेल मेट्न दिन्छ। आफूले मात्र चलाउने उपकरणमा खोल्नुहोस्।
admin-signIn-action = यो ब्राउजरमा साइन इन
admin-signIn-spent = त्यो लिङ्क प्रयोग भइसक्यो, वा १५ मिनेटभन्दा पुरानो छ।
admin-signIn-how = यो पृष्ठ साइटका सञ्चालकका लागि हो। साइन इन गर्न सर्भरमा यो चलाउनुहोस्, अनि त्यसले देखाएको लिङ्क खोल्नुहोस्।
admin-signIn-paste = वा लिङ्क यहाँ टाँस्नुहोस्

admin-reports-title = उजुरी
admin-reports-open =
    { $count ->
        [0] कुनै उजुरी हेर्न बाँकी छैन।
        [one] एउटा उजुरी हेर्न बाँकी छ।
       *[other] { $count } उजुरी हेर्न बाँकी छन्।
    }
admin-reports-newest = यी सबैभन्दा नयाँ { $count } हुन्।
admin-reports-handled = हालै हेरिएका ({ $count })
admin-reports-by = { $who }को उजुरी
admin-reports-mark = हेरिसकेँ
admin-reports-reopen = फेरि खोल्ने
admin-alerts-switch = नयाँ उजुरीको सूचना दिनुहोस्
admin-alerts-homeScreen = iPhone र iPad मा होम स्क्रिनबाट खोल्दा मात्र सूचना आउँछ। Share थिचेर “Add to Home Screen” रोज्नुहोस्, अनि चौतारी त्यहीँबाट खोल्नुहोस्। त्यसको “यो साइटबारे” पृष्ठबाट यहाँ आइन्छ।

admin-kind-room = खेल
admin-kind-tournament = प्रतियोगिता
admin-kind-group = समूह
admin-who-host = निम्तो दिने
admin-who-guest = पाहुना
admin-who-dismissed = हटाइएको अघिल्लो पाहुना
admin-who-title = शीर्षक
admin-who-player = खेलाडी
admin-noName = नाम छैन
admin-chat = कुराकानी
admin-cleared = खेलाडीलाई अब देखाइँदैन
admin-expired = खेल भने मेटिइसक्यो।
admin-blank = नाम मेट्ने
admin-delete-title = मेट्नुहोस्
admin-delete-action = सधैँका लागि मेट्नुहोस्
admin-delete-room = खेल, त्यसको कुराकानी र उजुरी सबैका लागि मेटिन्छन्। कुनै खेलाडीलाई रोक लगाउनु छ भने त्यो पहिले गर्नुहोस्।
admin-delete-group = समूह, त्यसको सदस्य सूची र तालिका सबैका लागि मेटिन्छन्, र त्यसका प्रतियोगिता सकिन्छन्। हरेक खेल त्यसका दुई खेलाडीसँगै रहन्छ।
admin-delete-tournament = प्रतियोगिता र त्यसका सबै खेल सबैका लागि मेटिन्छन्।
admin-find-title = खेल, प्रतियोगिता वा समूह खोज्नुहोस्
admin-find-paste = लिङ्क वा कोड दिनुहोस्, वा हालैको कुनै छान्नुहोस्
admin-find-action = खोज्ने
admin-find-unreadable = यो यीमध्ये कुनैको लिङ्क पनि होइन, कोड पनि होइन।
admin-find-back = सूचीमा फर्कने

admin-ban-title = रोकिएका ठेगाना
admin-ban-action = एक हप्ता रोक्ने
admin-ban-lift = रोक खोल्ने
admin-ban-until = { $date } सम्म
admin-ban-noAddress = रोक्ने कुनै ठेगाना छैन। हरेक ठेगाना १४ दिन राखिन्छ।
admin-ban-own = रोकिएन: तपाईंको ठेगाना पनि यही हो, त्यसैले यो सिङ्गो विद्यालय वा प्रोक्सीको हुन सक्छ। तैपनि रोक्न “chautari admin ban” चलाउनुहोस्।
admin-ban-shared = रोकिएन: यो प्रोक्सीको ठेगाना हुन सक्छ, र रोक्दा सबै जना रोकिन सक्छन्। होइन भन्ने पक्का छ भने “chautari admin ban” चलाउनुहोस्।

admin-health-title = अवस्था
admin-health-well = ठीक छ।
admin-health-unwell = हेर्नुपर्छ।
admin-backups-title = ब्याकअप
admin-backups-last = पछिल्लो: { $when }। { $folder } फोल्डरमा { $count } वटा ब्याकअप राखिएको छ।
admin-backups-none = अझै कुनै बनेको छैन।
admin-backups-failed = पछिल्लो प्रयास असफल भयो: { $error }।
admin-backups-off = --backups ले बन्द गरिएको छ।
admin-backups-postgres = यो सर्भरले PostgreSQL को ब्याकअप बनाउँदैन। pg_dump वा आफ्नो सेवा प्रदायकको ब्याकअप चलाउनुहोस्।
admin-backups-download = ब्याकअप डाउनलोड
admin-backups-private = यसमा सबै खेल, नाम र कुराकानी हुन्छन्, त्यसैले गोप्य राख्नुहोस्।
admin-disk-title = डिस्क
admin-disk-free = { $size } खाली छ।
admin-disk-used = डेटाबेसले { $size } लिएको छ।
admin-disk-low = ठाउँ सकिँदै छ।
admin-disk-full = कसैले खेल सुरु गर्न सक्दैन, किनकि डिस्क भरिनै लाग्यो वा डेटाबेस --max-database-size को नजिक पुग्यो।
admin-https-title = प्रमाणपत्र
admin-https-until = यो { $date } सम्म मान्य छ।
admin-https-waiting = अझै छैन।
admin-https-failed = नवीकरण भएन: { $error }।
admin-https-proxy = यो सर्भरअगाडिको प्रोक्सीले यसलाई सम्हाल्छ।
admin-https-none = यो पृष्ठ सादा HTTP बाट आयो, त्यसैले यो ठेगानामा सूचना र अफलाइन खेल चल्दैनन्।
admin-push-title = सूचना
admin-push-off = --push ले बन्द गरिएको छ।
admin-push-none = सर्भर सुरु भएदेखि कुनै पठाइएको छैन।
admin-push-delivered = पछिल्लो पटक पठाइएको: { $when }।
admin-push-failed = पछिल्लो पठाउन सकिएन ({ $when }): { $error }
admin-push-noContact = साइटको सम्पर्कमा आफ्नो इमेल ठेगाना नदिएसम्म Apple का उपकरणमा सूचना नपुग्न सक्छ।
admin-addresses-title = आगन्तुकका ठेगाना
admin-addresses-direct = कुनै प्रोक्सी देखिएन। तपाईंको आफ्नै ठेगाना { $address } देखिन्छ।
admin-addresses-forwarded = ठेगाना प्रोक्सी हुँदै ठीकसँग आउँछन्। तपाईंको { $address } हो।
admin-addresses-untrusted_proxy = आगन्तुकहरू --trusted-proxies मा नभएको प्रोक्सी हुँदै आउँछन्, त्यसैले सबैलाई त्यसकै साझा सीमा लाग्छ र कसैलाई रोक्न मिल्दैन। तपाईंको आफ्नै ठेगाना { $address } देखिन्छ।
admin-addresses-not_forwarded = तपाईंको आफ्नै ठेगाना { $address } देखिन्छ, जुन भरोसा गरिएको प्रोक्सीको हो। तपाईं त्यही प्रोक्सी हुँदै आउनुभएको हो भने त्यसले ठेगाना अगाडि पठाउँदैन: त्यसको सेटिङ र --client-address-header जाँच्नुहोस्।

admin-use-title = प्रयोग
admin-use-month = यो महिना { $players } जनाले खेले, र { $matches } खेल सुरु भए।
admin-use-chart = दिनअनुसार
admin-use-days = { $count } दिन
admin-use-players = खेलाडी
admin-use-matches = खेल
admin-use-tournaments = प्रतियोगिता
admin-use-groups = समूह
admin-use-method = खेल पहिलो चालमा गनिन्छ, र खेलाडी दिनमा एक पटक र महिनामा एक पटक। बोटसँग वा एउटै उपकरणमा खेलिएका खेल प्रायः ब्राउजरमै रहन्छन्, र गनिँदैनन्। दिन UTC अनुसार हुन्।

admin-coach-title = बाघ चालको प्रशिक्षक
admin-coach-exact = पूरै खेल हल भइसक्यो, त्यसैले प्रशिक्षक र सिपालु बोटको हिसाब यकिन हुन्छ।
admin-coach-guesses = बाख्रा राख्दै गर्दा प्रशिक्षक र सिपालु बोटले अनुमान गर्छन्। पूरै खेल हल गरे हिसाब यकिन हुन्छ।
admin-coach-cost = यसलाई सधैँका लागि ९०० MB डिस्क, र चलुन्जेल १.१ GB मेमोरी चाहिन्छ: केही मिनेट, सानो मेसिनमा अझ बढी। त्यतिन्जेल खेल चलिरहन्छन्।
admin-coach-action = पूरै खेल हल गर्नुहोस्
admin-coach-solving = हल गर्दै: { $percent }%। यो पृष्ठ बन्द गरे हुन्छ।
admin-coach-failed = पछिल्लो प्रयास असफल भयो: { $error }।
admin-coach-disk = त्यसका लागि डिस्कमा अझै { $size } खाली चाहिन्छ।
admin-coach-memory = त्यसका लागि यो सर्भरमा खाली मेमोरी पुग्दैन। अर्को कम्प्युटरमा “chautari solve --whole” चलाएर त्यसको फाइल डेटाबेसको छेउमा कपी गर्न सक्नुहुन्छ।
admin-coach-nodes = हरेक नोडलाई आफ्नै प्रति चाहिन्छ। यो जानकारी जवाफ दिने नोडको हो।

admin-browsers-title = साइन इन भएका ब्राउजर
admin-browsers-unknown = कुनै ब्राउजर
admin-browsers-this = यही हो।
admin-browsers-seen = पछिल्लो प्रयोग: { $when }।
admin-browsers-since = साइन इन: { $date }।
admin-browsers-notified = उजुरीको सूचना पाउँछ।
admin-browsers-signOut = साइन आउट
