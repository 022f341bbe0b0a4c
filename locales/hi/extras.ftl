## Your games, on the home page

myGames-title = आपके खेल
myGames-groups = आपके समूह

myGames-standings-yourTurn = आपकी बारी
myGames-standings-draw = ड्रॉ का प्रस्ताव
myGames-standings-takeback = चाल वापस माँगी है
myGames-standings-next_round = अगले राउंड के लिए तैयार
myGames-standings-rematch = फिर खेलने का न्योता
myGames-standings-betweenRounds = दो राउंड के बीच
myGames-standings-shared = इसी डिवाइस पर
myGames-standings-theirTurn = उनकी बारी
myGames-standings-invited = दोस्त का इंतज़ार
myGames-standings-seeking = विरोधी का इंतज़ार
myGames-standings-finished = खत्म

myGames-won = आपकी जीत
myGames-lost = आपकी हार
myGames-drawn = ड्रॉ
myGames-calledOff = बेनतीजा
myGames-score = { $near }–{ $far }
myGames-justNow = अभी-अभी

myGames-ago-minutes = { $count } मिनट पहले
myGames-ago-hours = { $count } घंटे पहले
myGames-ago-days = { $count } दिन पहले

myGames-tournament-open = अभी शुरू नहीं हुआ
myGames-tournament-playing = जारी है
myGames-tournament-over = खत्म
myGames-tournament-rank = स्थान { $rank }/{ $players }
myGames-tournament-organiser = आप आयोजक हैं

myGames-left = { $time } बाकी
myGames-past = पिछले खेल
myGames-stale = सर्वर से संपर्क नहीं हो रहा, इसलिए यह सूची पुरानी हो सकती है। यह अपने आप ताज़ा हो जाएगी।
myGames-unread = नया संदेश
myGames-all = सभी { $count } दिखाएँ
myGames-fewer = कम दिखाएँ
myGames-remove = सूची से हटाएँ: { $game }
myGames-hidden = दोस्त की चाल आने तक छिपा है
myGames-removed = हटा दिया
myGames-undo = वापस लाएँ

## Preferences

preferences-aimFirst = पहले निशाना, फिर गोला
preferences-aimHint = समुद्री जंग में पहला टैप खाना चुनता है और दूसरा गोला दागता है।
preferences-pace = बॉट की रफ़्तार

preferences-paces-slow = धीमी
preferences-paces-normal = सामान्य
preferences-paces-fast = तेज़

preferences-theme = थीम

preferences-themes-auto = अपने आप
preferences-themes-light = हल्की
preferences-themes-dark = गहरी

## Notifications

push-obstacles-plainHttp = सूचनाएँ बंद हैं, क्योंकि ब्राउज़र इन्हें सिर्फ़ HTTPS पर चलने देते हैं और यह साइट सादे HTTP पर है।
push-obstacles-serverOff = इस सर्वर के संचालक ने सूचनाएँ बंद कर रखी हैं।
push-obstacles-inApp = इस ऐप के अंदर का ब्राउज़र सूचना नहीं दे सकता। यह पेज Safari में खोलें, और वहाँ सूचनाएँ चालू करें।
push-obstacles-homeScreen = iPhone या iPad पर सूचनाएँ सिर्फ़ होम स्क्रीन से मिलती हैं। “शेयर करें” पर टैप करें, फिर “होम स्क्रीन में जोड़ें” पर, और चौतारी वहीं से खोलें। आपके खेल न दिखें तो यहाँ “डिवाइस जोड़ें” चुनें, और वह लिंक वहाँ “कोड है?” में चिपकाएँ।
push-obstacles-unsupported = यह ब्राउज़र सूचनाएँ नहीं दिखा सकता। अगर यह किसी चैट ऐप के अंदर है, तो अपने रोज़ के ब्राउज़र में जारी रखें।

push-instead = चाल के बाद एक-दूसरे को याद दिलाने के लिए यह संदेश भेजा जा सकता है।
push-label = याद दिलाने का संदेश
push-reminder = आपकी बारी है: { $link }

## About this site, reports and the password

about-name = चौतारी पेड़ के नीचे बना पत्थर का चबूतरा है, जहाँ नेपाल में लोग सुस्ताते, मिलते और खेलते हैं।
about-runs = यह साइट चौतारी पर चलती है, जो दोस्तों के साथ खेलने का मुक्त सॉफ़्टवेयर है। यहाँ न खाते हैं, न विज्ञापन, न ट्रैकर।
about-contact = इसके संचालक
about-noContact = साइट के संचालक ने संपर्क का कोई तरीका नहीं दिया है।
about-kept = सर्वर क्या रखता है
about-matches = मैच या टूर्नामेंट, उसके नामों और चैट के साथ
about-invites = ऐसा न्योता जिससे कोई नहीं जुड़ा
about-addresses = हर खिलाड़ी का इंटरनेट पता, ताकि बदतमीज़ी करने वालों को रोका जा सके
about-handledReports = निपटाई जा चुकी शिकायत, उस मैच के नामों और चैट के साथ
about-admin = आप संचालक हैं, तो साइन इन करें
about-backups = मिटाई गई चीज़ें, रोज़ के बैकअप में
about-copies = समय आखिरी बदलाव से गिना जाता है, और सर्वर बंद रहने के दिन उसमें छूट सकते हैं। साइट के संचालक अपने बैकअप इससे ज़्यादा समय तक रख सकते हैं।
about-forEver = मिटाए जाने तक
about-device = खेलना शुरू करने पर यह ब्राउज़र एक गुप्त कुंजी रखता है, जिसकी कॉपी एक कुकी में रहती है। सर्वर उसके साथ यह रखता है: आपका नाम, कौन-से खेल आपके हैं, आपने क्या पढ़ा और हल किया, आपके डिवाइस और उनकी सूचनाएँ भेजने का पता। यह सब “आप और आपके डिवाइस” पेज से डाउनलोड किया या मिटाया जा सकता है।
about-who = मैच के लिंक से कोई भी उसे देख सकता है। उसकी चैट सिर्फ़ खिलाड़ियों और साइट के संचालक को दिखती है। जिस पते पर रोक लगी हो, वह रोक हटने तक रखा जाता है।
about-whoInTournament = खेल के लिंक से पता नहीं चलता कि वह किस टूर्नामेंट का है। जिसके पास टूर्नामेंट का लिंक या कोड हो, उसे उसके सारे नाम और खेल दिखते हैं।

report-explanation = साइट के संचालक को इस मैच के नाम, चैट और खिलाड़ियों के इंटरनेट पते दिखेंगे। आपके विरोधी को नहीं बताया जाएगा।
report-label = क्या हुआ? (चाहें तो लिखें)
report-send = शिकायत भेजें
report-sent = धन्यवाद। आपकी शिकायत भेज दी गई।
report-apart = इस ब्राउज़र से आपकी जोड़ी इस खिलाड़ी के साथ फिर नहीं बनेगी।

password-title = पासवर्ड चाहिए
password-explanation = इस साइट पर खेल शुरू करने के लिए पासवर्ड लगता है। आपके बुलाए दोस्तों को इसकी ज़रूरत नहीं।
password-label = पासवर्ड
password-wrong = यह पासवर्ड सही नहीं है।
password-send = आगे बढ़ें

## Playing a stranger

strangers-looking = विरोधी की तलाश जारी है…
strangers-terms = अभी कोई और इंतज़ार में नहीं है। अब जो भी आए, उसके साथ आपका { $game } का एक सामान्य खेल होगा, घड़ी के साथ।
strangers-bot = तब तक बॉट से खेलें
strangers-givesWay = किसी के आते ही बॉट हट जाएगा।
strangers-stop = तलाश रोकें
strangers-meanwhile = किसी के आने तक आपका खेल बॉट से है।
strangers-found = विरोधी की तलाश पूरी हुई।

strangers-name-label = अनजान लोगों को दिखने वाला नाम (चाहें तो)
strangers-name-use = यही नाम रखें
strangers-name-drop = नाम न दिखाएँ
strangers-name-none = विरोधी को कोई नाम नहीं दिखेगा।
strangers-name-shown = विरोधी को आपका नाम { $name } दिखेगा।

strangers-off-title = यहाँ अनजान लोगों से खेल नहीं होते
strangers-off-text = संचालक ने इन्हें बंद कर रखा है। चाहें तो दोस्त को बुलाएँ या बॉट से खेलें।

strangers-allow-chat = संदेश लिखने दें
strangers-allow-takeback = चाल वापस लेने दें

strangers-takesBoth = इसके लिए दोनों की हाँ चाहिए।
strangers-allows = { $name } को यह मंज़ूर है।
strangers-notYet = { $name } ने अभी इसकी मंज़ूरी नहीं दी है।

## Joining with a code

code-title = कोड से जुड़ें
code-unknown = इस कोड पर कोई खाली जगह नहीं है। इसके छहों अक्षर और अंक जाँचें। वे सही हैं, तो जगह भर चुकी है या टूर्नामेंट ख़त्म हो गया है।
code-tooMany = इस नेटवर्क से बहुत सारे गलत कोड आए हैं। ज़रा रुकें, या लिंक से जुड़ें।

## Sharing a match that was played on a device

upload-explanation = यह मैच सिर्फ़ इस डिवाइस पर है। शेयर करने के लिए इसे खिलाड़ियों के नामों के साथ सर्वर पर भेजें। फिर लिंक से कोई भी इसे देख सकेगा।
upload-upload = भेजें और लिंक पाएँ
upload-unfinished = यह मैच सिर्फ़ इस डिवाइस पर है। सारे राउंड खत्म होने पर इसे शेयर किया जा सकेगा।
upload-done = इस लिंक से कोई भी मैच देख सकता है।
upload-link = रीप्ले का लिंक

## Lessons and puzzles, in any game

exercise-feedback-wrong = यह नहीं।
exercise-feedback-right = सही।
exercise-feedback-solved = शाबाश!

exercise-reveal = जवाब दिखाएँ
exercise-skip = छोड़ें

exercise-lesson-step = पाठ, चरण { $number }/{ $steps }
exercise-lesson-next = आगे
exercise-lesson-leave = पाठ छोड़ें
exercise-lesson-finished = आप खेलने के लिए तैयार हैं

exercise-puzzles-daily = आज की पहेली
exercise-puzzles-dailyWaits = आज सबके लिए यही है।
exercise-puzzles-dailySolved = हल हो गई। नई पहेली कल आएगी।
exercise-puzzles-numbered = पहेली { $number }
exercise-puzzles-theme = विषय
exercise-puzzles-anyTheme = कोई भी
exercise-puzzles-difficulty = कठिनाई
exercise-puzzles-difficulties =
    आसान
    मध्यम
    कठिन
exercise-puzzles-solved = हल: { $all } में से { $solved }
exercise-puzzles-notCounted = तीन गलत कोशिशों या जवाब देखने के बाद पहेली हल नहीं गिनी जाती।
exercise-puzzles-start = हल करें
exercise-puzzles-again = फिर से हल करें
exercise-toGroup = समूह पर जाएँ
exercise-puzzles-next = अगली पहेली
exercise-puzzles-share = यह पहेली शेयर करें
exercise-puzzles-link = पहेली का लिंक
