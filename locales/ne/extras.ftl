## Your games, on the home page

myGames-title = तपाईंका खेल
myGames-groups = तपाईंका समूह

myGames-standings-yourTurn = तपाईंको पालो
myGames-standings-draw = बराबरीको प्रस्ताव
myGames-standings-takeback = चाल फिर्ताको अनुरोध
myGames-standings-next_round = अर्को बाजीलाई तयार
myGames-standings-rematch = फेरि खेल्ने प्रस्ताव
myGames-standings-betweenRounds = अर्को बाजी बाँकी
myGames-standings-shared = यही उपकरणमा
myGames-standings-theirTurn = विपक्षीको पालो
myGames-standings-invited = साथीको पर्खाइमा
myGames-standings-seeking = विपक्षीको पर्खाइमा
myGames-standings-finished = सकियो

myGames-won = तपाईंको जित
myGames-lost = तपाईंको हार
myGames-drawn = बराबरी
myGames-calledOff = नतिजा छैन
myGames-score = { $near }–{ $far }
myGames-justNow = भर्खरै

myGames-ago-minutes = { $count } मिनेटअघि
myGames-ago-hours = { $count } घण्टाअघि
myGames-ago-days = { $count } दिनअघि

myGames-tournament-open = सुरु भएको छैन
myGames-tournament-playing = चल्दै छ
myGames-tournament-over = सकियो
myGames-tournament-rank = स्थान { $rank } / { $players }
myGames-tournament-organiser = तपाईं आयोजक

myGames-left = { $time } बाँकी
myGames-past = पुराना खेल
myGames-stale = सर्भरसँग सम्पर्क भएन, त्यसैले यो सूची पुरानो हुन सक्छ। यो आफैँ ताजा हुन्छ।
myGames-unread = नयाँ सन्देश
myGames-all = सबै { $count } वटा हेर्नुहोस्
myGames-fewer = थोरै देखाउनुहोस्
myGames-remove = सूचीबाट हटाउनुहोस्: { $game }
myGames-hidden = साथीले नखेलेसम्म लुकाइयो
myGames-removed = हटाइयो
myGames-undo = फिर्ता

## Preferences

preferences-aimFirst = पहिले ताक्ने, अनि हान्ने
preferences-aimHint = समुद्री लडाइँमा पहिलो थिचाइले कोठा रोज्छ, दोस्रोले हान्छ।
preferences-pace = बोटको गति

preferences-paces-slow = ढिलो
preferences-paces-normal = सामान्य
preferences-paces-fast = छिटो

preferences-theme = रूप

preferences-themes-auto = स्वचालित
preferences-themes-light = उज्यालो
preferences-themes-dark = अँध्यारो

## Notifications

push-obstacles-plainHttp = सूचना बन्द छ, किनभने ब्राउजरले HTTPS मा मात्र सूचना दिन्छ र यो साइट सादा HTTP मा छ।
push-obstacles-serverOff = यो सर्भर चलाउनेले सूचना बन्द गर्नुभएको छ।
push-obstacles-inApp = यो एपभित्रको ब्राउजरले सूचना दिन सक्दैन। यो पृष्ठ Safari मा खोल्नुहोस्, अनि त्यहीँ सूचना चालु गर्नुहोस्।
push-obstacles-homeScreen = iPhone र iPad मा होम स्क्रिनबाट खोल्दा मात्र सूचना आउँछ। Share थिचेर “Add to Home Screen” रोज्नुहोस्, अनि चौतारी त्यहीँबाट खोल्नुहोस्। खेल नदेखिए यहाँ “उपकरण थप्नुहोस्” रोज्नुहोस्, अनि त्यो लिङ्क त्यहाँ “कोड छ?” मा टाँस्नुहोस्।
push-obstacles-unsupported = यो ब्राउजरले सूचना देखाउन सक्दैन। च्याट एपभित्र हुनुहुन्छ भने आफ्नो सधैँको ब्राउजरमा खोल्नुहोस्।

push-instead = चाल चलेपछि तपाईं र साथीले एकअर्कालाई यो सम्झौटो पठाउन सक्नुहुन्छ।
push-label = सम्झौटो
push-reminder = अब तपाईंको चाल: { $link }

## About this site, reports and the password

about-name = चौतारी रूखमुनिको त्यो ठाउँ हो, जहाँ मानिसहरू थकाइ मार्छन्, भेट्छन् र खेल्छन्।
about-runs = यो साइट साथीहरूसँग खेल्ने स्वतन्त्र सफ्टवेयर चौतारीमा चल्छ। यहाँ खाता, विज्ञापन वा ट्र्याकर छैनन्।
about-contact = सञ्चालक
about-noContact = यो साइटका सञ्चालकले सम्पर्क गर्ने उपाय दिनुभएको छैन।
about-kept = सर्भरले के राख्छ
about-matches = खेल वा प्रतियोगिता, त्यसका नाम र कुराकानीसहित
about-invites = कसैले नस्वीकारेको निम्तो
about-addresses = हरेक खेलाडीको इन्टरनेट ठेगाना, अभद्र आगन्तुकलाई रोक्न सकियोस् भनेर
about-handledReports = हेरिसकिएको उजुरी, त्यस खेलका नाम र कुराकानीसहित
about-admin = सञ्चालक हुनुहुन्छ भने साइन इन गर्नुहोस्
about-backups = मेटिएका कुरा, दैनिक ब्याकअपमा
about-copies = समय पछिल्लो परिवर्तनदेखि गनिन्छ, र सर्भर बन्द भएका दिन नगनिन सक्छन्। साइटका सञ्चालकले आफ्नै ब्याकअप अझ लामो समय राख्न सक्नुहुन्छ।
about-forEver = नमेटिएसम्म
about-device = खेल्न थालेपछि यो ब्राउजरले एउटा गोप्य साँचो राख्छ, जसको प्रति एउटा कुकीमा हुन्छ। सर्भरले त्यही साँचोसँग तपाईंको नाम, कुन खेल तपाईंका हुन्, के पढ्नुभयो र के हल गर्नुभयो, तपाईंका उपकरण र तिनमा सूचना पठाउने ठेगाना राख्छ। यी सबै “तपाईं र तपाईंका उपकरण” पृष्ठबाट डाउनलोड गर्न वा मेट्न सक्नुहुन्छ।
about-who = लिङ्क हुने जोसुकैले खेल हेर्न सक्छ। कुराकानी खेलाडी र साइटका सञ्चालकले मात्र देख्छन्। रोकिएको ठेगाना रोक नखुलेसम्म राखिन्छ।
about-whoInTournament = खेलको लिङ्कले त्यो कुन प्रतियोगिताको हो भनेर देखाउँदैन। प्रतियोगिताको लिङ्क वा कोड हुने जोसुकैले त्यसका सबै नाम र खेल देख्छ।

report-explanation = साइटका सञ्चालकले यो खेलका नाम, कुराकानी र खेलाडीहरूको इन्टरनेट ठेगाना देख्नुहुनेछ। विपक्षीलाई थाहा दिइँदैन।
report-label = के भयो? (ऐच्छिक)
report-send = उजुरी पठाउनुहोस्
report-sent = धन्यवाद। तपाईंको उजुरी पठाइयो।
report-apart = यो ब्राउजरबाट यो खेलाडीसँग फेरि जोडी पर्दैन।

password-title = पासवर्ड चाहिन्छ
password-explanation = यो साइटमा खेल सुरु गर्न पासवर्ड चाहिन्छ। तपाईंले बोलाएका साथीलाई चाहिँदैन।
password-label = पासवर्ड
password-wrong = पासवर्ड मिलेन।
password-send = अगाडि बढ्नुहोस्

## Playing a stranger

strangers-looking = विपक्षी खोज्दै…
strangers-terms = अहिले अरू कोही पर्खिरहेको छैन। अब आउनेले तपाईंसँग घडीसहित { $game }को एउटा साधारण बाजी खेल्नुहुन्छ।
strangers-bot = त्यतिन्जेल बोटसँग खेल्ने
strangers-givesWay = मान्छे आएपछि बोटले ठाउँ छोड्छ।
strangers-stop = खोज्न छोड्ने
strangers-meanwhile = मान्छे नआउन्जेल तपाईं बोटसँग खेल्दै हुनुहुन्छ।
strangers-found = विपक्षी भेटियो।

strangers-name-label = अपरिचितलाई देखाउने नाम (ऐच्छिक)
strangers-name-use = यही नाम राख्ने
strangers-name-drop = नाम नदेखाउने
strangers-name-none = विपक्षीले कुनै नाम देख्नुहुन्न।
strangers-name-shown = विपक्षीले देख्ने नाम: { $name }।

strangers-off-title = यहाँ अपरिचितसँग खेल्न मिल्दैन
strangers-off-text = सञ्चालकले यो बन्द गर्नुभएको छ। साथी बोलाउन वा बोटसँग खेल्न सक्नुहुन्छ।

strangers-allow-chat = आफैँ लेखेर कुरा गर्न दिने
strangers-allow-takeback = चाल फिर्ता लिन दिने

strangers-takesBoth = दुवैको सहमति चाहिन्छ।
strangers-allows = { $name }ले अनुमति दिनुभएको छ।
strangers-notYet = { $name }ले अझै अनुमति दिनुभएको छैन।

## Joining with a code

code-title = कोडबाट सामेल हुनुहोस्
code-unknown = यो कोडमा खाली ठाउँ छैन। छवटै अङ्ग्रेजी अक्षर र अङ्क जाँच्नुहोस्। ठीक छन् भने ठाउँ भरिइसक्यो वा प्रतियोगिता सकिइसक्यो।
code-tooMany = यो नेटवर्कबाट धेरै गलत कोड आए। एकछिन पर्खनुहोस्, वा लिङ्क खोल्नुहोस्।

## Sharing a match that was played on a device

upload-explanation = यो खेल यही उपकरणमा मात्र छ। बाँड्नका लागि खेलाडीका नामसहित सर्भरमा पठाउनुहोस्। त्यसपछि लिङ्क भएका जोसुकैले हेर्न सक्छन्।
upload-upload = पठाएर लिङ्क लिनुहोस्
upload-unfinished = यो खेल यही उपकरणमा मात्र छ। सबै बाजी सकिएपछि बाँड्न सकिन्छ।
upload-done = यो लिङ्क भएका जोसुकैले खेल हेर्न सक्छन्।
upload-link = रिप्लेको लिङ्क

## Lessons and puzzles, in any game

exercise-feedback-wrong = त्यो होइन।
exercise-feedback-right = ठीक।
exercise-feedback-solved = स्याबास!

exercise-reveal = देखाउनुहोस्
exercise-skip = छोड्नुहोस्

exercise-lesson-step = पाठ, चरण { $number } / { $steps }
exercise-lesson-next = अर्को
exercise-lesson-leave = पाठबाट निस्कनुहोस्
exercise-lesson-finished = अब खेल्न तयार हुनुहुन्छ

exercise-puzzles-daily = आजको पहेली
exercise-puzzles-dailyWaits = आज सबैका लागि एउटै।
exercise-puzzles-dailySolved = हल भयो। भोलि नयाँ आउँछ।
exercise-puzzles-numbered = पहेली { $number }
exercise-puzzles-theme = विषय
exercise-puzzles-anyTheme = जुनसुकै
exercise-puzzles-difficulty = कठिनाई
exercise-puzzles-difficulties =
    सजिलो
    मध्यम
    कठिन
exercise-puzzles-solved = हल भएका: { $all } मध्ये { $solved }
exercise-puzzles-notCounted = तीन पटक गलत भएपछि वा उत्तर हेरेपछि यो हल गरेको गनिँदैन।
exercise-puzzles-start = हल गर्नुहोस्
exercise-puzzles-again = फेरि हल गर्नुहोस्
exercise-toGroup = समूहमा जाने
exercise-puzzles-next = अर्को पहेली
exercise-puzzles-share = यो पहेली पठाउनुहोस्
exercise-puzzles-link = पहेलीको लिङ्क
