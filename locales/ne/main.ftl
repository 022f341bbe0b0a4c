site-name = चौतारी
site-about = यो साइटबारे
site-tagline = लिङ्क पठाउनुहोस्, तुरुन्तै खेल्नुहोस्। खाता चाहिँदैन।

common-language = भाषा
common-preferences = प्राथमिकता
common-close = बन्द गर्नुहोस्
common-cancel = रद्द
common-loading = एकै छिन…
common-failed = काम भएन
common-retry = फेरि प्रयास गर्नुहोस्
common-newGame = नयाँ खेल
common-yourName = तपाईंको नाम (ऐच्छिक)

home-greeting = बस्नुहोस्, एक बाजी खेलौँ
home-start-friend = साथी बोलाउनुहोस्
home-start-bot = बोटसँग खेल्नुहोस्

player-page = तपाईं र तपाईंका उपकरण
player-switch = खेलाडी फेर्ने
player-notYou = तपाईं होइन?
player-removed = यो उपकरण तपाईंका उपकरणको सूचीबाट हटाइयो, त्यसैले तपाईंका खेल अब यसमा छैनन्। खेलाडी नै मेटिएको छैन भने नयाँ लिङ्क वा रिकभरी कार्डले यसलाई फेरि जोड्छ।

name-title = नाम
name-change = आफ्नो नाम फेर्नुहोस्
name-add = आफ्नो नाम लेख्नुहोस्
name-whoFor = कसका लागि हो?
name-for = { $label }का लागि
name-label = निम्तो कसका लागि हो (तपाईंले मात्र देख्नुहुन्छ)
name-save = सेभ गर्नुहोस्

call-title = एउटा खेलले तपाईंलाई पर्खँदै छ
call-turn = तपाईंको पालो आयो
call-offer = प्रस्तावको जवाफ दिन बाँकी छ
call-rematch = फेरि खेल्ने प्रस्ताव आयो
call-rematchOn = तपाईंको नयाँ खेल सुरु भयो
call-tournament = प्रतियोगितामा तपाईंको खेल चल्दै छ
call-challenge = तपाईंलाई चुनौती आयो
call-openChallenge = खुला चुनौती आयो
call-accepted = तपाईंको चुनौती स्वीकार भयो
call-later = पछि

push-title = सूचना
push-notify = म नभएको बेला सूचना दिनुहोस्
push-remind = साथीलाई सम्झाउनुहोस्
push-failed = यो ब्राउजरमा सूचना चालु गर्न सकिएन।

setup-whoPlays = कोसँग खेल्ने
setup-opponents-bot = बोटसँग
setup-opponents-local = यही उपकरणमा दुई जना
setup-opponents-friend = अनलाइन साथीसँग
setup-level = कठिनाई
setup-names-0 = एउटा नाम (ऐच्छिक)
setup-names-1 = अर्को नाम
setup-rounds = बाजी
setup-roundCount = { $count } बाजी
setup-usualRules = सधैँकै, एक बाजी
setup-howToPlay = कसरी खेल्ने
setup-otherClock = अन्य
setup-perMove = हरेक चालको समय
setup-clock = घडी
setup-noClock = छैन
setup-custom = आफ्नै
setup-minutesEach = जनही मिनेट
setup-increment = हरेक चालमा थप सेकेन्ड
setup-eachMove = हरेक चालका लागि { $time }
setup-spans-seconds =
    { $count ->
       *[other] { $count } सेकेन्ड
    }
setup-spans-minutes =
    { $count ->
       *[other] { $count } मिनेट
    }
setup-spans-hours =
    { $count ->
       *[other] { $count } घण्टा
    }
setup-spans-days =
    { $count ->
       *[other] { $count } दिन
    }
setup-spans-weeks =
    { $count ->
       *[other] { $count } हप्ता
    }
setup-timeControl = जनही { $minutes } मिनेट, हरेक चालमा थप { $seconds } सेकेन्ड
setup-play = खेल्नुहोस्
setup-watchBots = बोटको खेल हेर्नुहोस्

ways-tournament = प्रतियोगिता चलाउने
ways-group = समूह वा प्रतियोगिता बनाउने
ways-toGroup = समूहमा फर्कने
ways-toTournament = प्रतियोगितामा फर्कने
ways-anyone = जोसँग पनि खेल्ने
ways-waiting = कोही पर्खँदै छ
ways-code = कोड छ?
ways-go = खोल्ने
ways-inviteCode = कोड

levels-easy = सजिलो
levels-medium = मध्यम
levels-hard = कठिन
levels-expert = सिपालु
level-numbered = तह { $strength }
level-named = तह { $strength } ({ $name })
level-follows = मेरो नतिजाअनुसार
level-now = अहिले { $top } मध्ये { $strength }।
level-nowBySide = { $oneSide } { $one }, { $otherSide } { $other }।
level-how = जिते तह बढ्छ, हारे घट्छ।

rules-link = नियम
rules-title = { $game } कसरी खेल्ने

learn-lesson = पाठ
learn-lessons = पाठहरू
learn-practice = अभ्यास
learn-puzzles = पहेली
learn-analysis = विश्लेषण
learn-decline = पाठ चाहिँदैन
learn-offer = खेल नयाँ हो? पाँच मिनेटमा सिक्नुहोस्

missing-local-title = यो खेल अर्कै उपकरणमा छ
missing-local-text = यो जुन ब्राउजरमा खेलिएको हो, त्यहीँ मात्र छ। सकिएपछि रिप्लेबाट सेयर गर्न मिल्छ।
missing-room-title = यो खेल भेटिएन
missing-room-text = लिङ्क अधुरो हुन सक्छ, वा खेलको म्याद सकियो। लिङ्क फेरि माग्नुहोस्, वा नयाँ खेल सुरु गर्नुहोस्।
missing-page-title = यो पृष्ठ भेटिएन
missing-page-text = यो ठेगानामा केही छैन, तर चौतारी खाली छ।

link-copy = कपी
link-copied = कपी भयो
link-notCopied = आफैँ कपी गर्नुहोस्
link-share = सेयर
link-qr = QR कोड
link-computerOnly = यो लिङ्क यही कम्प्युटरमा मात्र खुल्छ।
link-networkOnly = यो लिङ्क यही नेटवर्कमा मात्र खुल्छ।
link-useLan = नेटवर्कका लागि { $address } रोज्नुहोस्
link-further = होस्टिङ निर्देशिका
link-guide = टाढाको साथीसँग खेल्न यो सर्भरलाई सार्वजनिक ठेगाना चाहिन्छ: फर्वार्ड गरिएको पोर्ट, टनेल वा भाडाको मेसिन। त्यो ठेगाना --public-url मा दिएर सर्भर चलाउनुहोस्। हरेक तरिका चौतारीको स्रोत कोडभित्रको docs/hosting.md मा छ।

invite-title = यो लिङ्क साथीलाई पठाउनुहोस्
invite-link = निम्तोको लिङ्क
invite-scan = खेल्न स्क्यान गर्नुहोस्

visitor-invitation = { $host }ले तपाईंलाई { $game } खेल्न बोलाउनुभएको छ
visitor-invitationUnnamed = साथीले तपाईंलाई { $game } खेल्न बोलाउनुभएको छ
visitor-join = सामेल हुनुहोस्
visitor-watch = हेर्नुहोस्
visitor-terms = यो खेलमा
visitor-start = सुरुवात
visitor-setPosition = तोकिएको स्थिति
visitor-side = तपाईंको पक्ष

table-thisRound = यो बाजी { $round } हो।
table-player = खेलाडी { $number }
table-bot = बोट
table-you = तपाईं
table-online = अनलाइन
table-away = अफलाइन
table-round = बाजी { $round } / { $rounds }
table-score = अङ्क
table-watchers = { $count } जना दर्शक
table-result = नतिजा
table-tally = खेलहरू: { $score }
table-progress = { $label }: { $of } मध्ये { $done }
table-units-day = { $count } दि
table-units-hour = { $count } घ
table-timeLeft = तपाईंको समय सकिँदै छ: { $time } बाँकी।

bots-easy = तित्रा
bots-medium = मैना
bots-hard = डाँफे
bots-expert = गरुड

status-waiting = साथीलाई पर्खँदै
status-waitingForGuest = दोस्रो खेलाडीलाई पर्खँदै
status-yourTurn = तपाईंको पालो
status-turn = { $name }को पालो
verdict-only-won = तपाईंले जित्नुभयो!
verdict-only-lost = तपाईं हार्नुभयो
verdict-only-named = { $name }को जित
verdict-only-drawn = बराबरी
verdict-round-won = तपाईंले यो बाजी जित्नुभयो
verdict-round-lost = तपाईंले यो बाजी हार्नुभयो
verdict-round-named = यो बाजीमा { $name }को जित
verdict-round-drawn = यो बाजी बराबरी भयो
verdict-match-won = तपाईंले खेल जित्नुभयो!
verdict-match-lost = तपाईंले खेल हार्नुभयो
verdict-match-named = खेलमा { $name }को जित
verdict-match-drawn = खेल बराबरी भयो
status-calledOff = खेल अधुरै रह्यो

endings-resignation =
    { $who ->
        [you] तपाईंले हार मान्नुभयो।
       *[other] { $name }ले हार मान्नुभयो।
    }
endings-timeout =
    { $who ->
        [you] तपाईंको समय सकियो।
       *[other] { $name }को समय सकियो।
    }
endings-left =
    { $who ->
        [you] तपाईंले खेल छोड्नुभयो।
       *[other] { $name }ले खेल छोड्नुभयो।
    }
endings-agreement = दुवै बराबरीमा सहमत हुनुभयो।
endings-lastRound =
    { $who ->
        [you] अन्तिम बाजी तपाईंको भयो।
       *[other] अन्तिम बाजी { $name }को भयो।
    }
endings-leftAhead =
    { $who ->
        [you] तपाईंले जितिसकेपछि खेल छोड्नुभयो।
       *[other] { $name }ले जितिसकेपछि खेल छोड्नुभयो।
    }
endings-abandoned =
    { $who ->
        [you] तपाईं धेरै बेर फर्कनुभएन।
       *[other] { $name } धेरै बेर फर्कनुभएन।
    }
endings-removed =
    { $who ->
        [you] आयोजकले तपाईंलाई प्रतियोगिताबाट हटाउनुभयो।
       *[other] आयोजकले { $name }लाई प्रतियोगिताबाट हटाउनुभयो।
    }
endings-adjudication = नतिजा आयोजकले लेख्नुभएको हो।
endings-unfinished = खेल बीचमै रोकियो।
endings-decided = { $why } नतिजा पहिल्यै टुङ्गिएको थियो।

news-joined = { $name } सामेल हुनुभयो।
news-away = { $name } अफलाइन हुनुहुन्छ।
news-declined = { $name }ले मान्नुभएन।
news-watching = तपाईं दर्शक हुनुहुन्छ।
news-yourSeat = यो तपाईंको खेल हो?
news-seatHelp = जुन ब्राउजरमा खेल सुरु गर्नुभयो, तपाईंका खेल त्यसैमा छन्; त्यो च्याट एपभित्रको ब्राउजर पनि हुन सक्छ। खेल त्यहीँ खोल्नुहोस्, मेनुमा “अर्को उपकरणमा जारी राख्नुहोस्” रोज्नुहोस्, अनि त्यो लिङ्क यहाँ खोल्नुहोस्। रिकभरी कार्डले पनि काम गर्छ।
news-keepCard = रिकभरी कार्ड बनाउनुहोस्
news-wrongLink = त्यो निजी लिङ्क यो खेलसँग मिलेन।
news-unsaved = यो ब्राउजरले तपाईंको ठाउँ सम्झन सक्दैन।
news-withdrawn = { $name }ले प्रस्ताव फिर्ता लिनुभयो।
news-takenBack = { $moves } चाल फिर्ता भयो।
news-dismissed = ठाउँ फेरि खाली भयो।
news-sentAway = निम्तो दिनेले तपाईंको ठाउँ खाली गर्नुभयो।
news-beaten = ठाउँ अरूले पहिल्यै लिए।

absence-gone = { $name } जानुभयो।
absence-notBack = { $name } फर्कनुभएन।
absence-claimIn = { $time } पछि खेल टुङ्ग्याउन मिल्छ।
absence-goesOn = { $time } पछि खेल आफैँ अघि बढ्छ।
absence-win = जित दाबी गर्ने
absence-finishLost = { $score } ले हारेर सक्ने
absence-finishDrawn = { $score } बराबरीमा सक्ने
absence-nextRoundDue = { $time } भित्र “अर्को बाजी” नथिचे बाँकी सबै बाजी हार्नुहुन्छ।
absence-readyDue = { $time } भित्र “तयार” नथिचे यो बाजी हार्नुहुन्छ।
absence-clockWaits = दुवै जना आएपछि घडी चल्छ।
absence-wrongGuest = तपाईंको साथी होइन?

moves-title = चालहरू
moves-present = अहिलेमा फर्कने
moves-none = अझै कुनै चाल छैन।

help-hint = सङ्केत
help-thinking = राम्रो चाल खोज्दै…

curtain-pass = उपकरण { $name }लाई दिनुहोस्
curtain-lookAway = { $name }, नचियाउनुहोस् है।
curtain-lift = म { $name } हुँ

offers-make-next_round = अर्को बाजी
offers-make-rematch = फेरि खेलौँ
offers-make-draw = बराबरी
offers-make-takeback = चाल फिर्ता
offers-received-next_round = { $name } अर्को बाजी पर्खँदै हुनुहुन्छ।
offers-received-rematch = { $name } फेरि खेल्न चाहनुहुन्छ।
offers-received-draw = { $name }ले बराबरीको प्रस्ताव राख्नुभयो।
offers-received-takeback = { $name } पछिल्लो { $moves } चाल फिर्ता गर्न चाहनुहुन्छ।
offers-sent = { $name }को सहमति पर्खँदै।
offers-accept = हुन्छ
offers-decline = हुँदैन
offers-rematchOn = नयाँ खेल सुरु भयो।
offers-toRematch = नयाँ खेलमा जानुहोस्
offers-withdraw = फिर्ता लिने
offers-notAgain = यो अस्वीकार भयो। अर्को चालपछि फेरि सोध्न मिल्छ।

confirm-resign-question = यो बाजी छोड्ने?
confirm-resign-consequence =
    { $who ->
        [you] यो तपाईंको हार गनिन्छ।
       *[other] यो { $name }को हार गनिन्छ।
    }
confirm-resign-action = हार मान्ने
confirm-leave-question = खेल छोड्ने?
confirm-leave-consequence =
    { $who ->
        [you] बाँकी सबै बाजी तपाईंको हार गनिन्छन्।
       *[other] बाँकी सबै बाजी { $name }को हार गनिन्छन्।
    }
confirm-leave-action = खेल छोड्नुहोस्
confirm-draw-question = बराबरी मान्ने?
confirm-draw-consequence = बाजी सकिन्छ, कसैले जित्दैन।
confirm-draw-action = सहमत
confirm-who = कसले हार मान्ने?
confirm-callOff-question = खेल अधुरै टुङ्ग्याउने?
confirm-callOff-consequence = थप खेलिँदैन, अङ्क जस्ताको तस्तै रहन्छ।
confirm-callOff-action = खेल रोक्ने
confirm-dismiss-question = ठाउँ खाली गर्ने?
confirm-dismiss-consequence = { $name }को ठाउँ जान्छ, र लिङ्क फेरि खुल्छ। कुराकानी मेटिन्छ।
confirm-dismiss-action = पाहुना हटाउनुहोस्
confirm-withdraw-question = निम्तो फिर्ता लिने?
confirm-withdraw-consequence = लिङ्क चल्दैन, र यो खेल मेटिन्छ।
confirm-withdraw-action = निम्तो फिर्ता लिनुहोस्

menu-report = उजुरी गर्नुहोस्
menu-title = मेनु
menu-sound = आवाज
menu-notify = ट्याब लुकेको बेला सूचना दिनुहोस्
menu-notifyRefused = यो ब्राउजरले यस साइटका सूचना रोकेको छ।

handoff-title = अर्को उपकरणमा जारी राख्नुहोस्
handoff-link = निजी लिङ्क

typed-label = चाल टाइप गर्नुहोस्
typed-submit = चाल चल्नुहोस्
typed-describe = बोर्डको वर्णन
typed-unreadable = चाल बुझिएन। { $example } जस्तै गरी लेख्नुहोस्।

chat-title = कुराकानी
chat-unread = { $count } नयाँ सन्देश
chat-message = सन्देश
chat-send = पठाउनुहोस्
chat-mute = म्युट
chat-muted = साथीका सन्देश लुकाइएका छन्।
chat-empty = यो तपाईं दुई जना र साइटका सञ्चालकले मात्र पढ्न सक्नुहुन्छ।
chat-older = अघिल्ला सन्देश
chat-phrases =
    नमस्ते!
    शुभकामना!
    राम्रो चाल!
    ओहो!
    रमाइलो भयो!
chat-sending = पठाउँदै…

replay-title = रिप्ले
replay-ofRound = बाजी { $round } को रिप्ले
replay-review = समीक्षा
replay-back = खेलमा फर्कनुहोस्
replay-position = चाल { $move } / { $moves }

connection-down = फेरि जोडिँदै…
connection-lastKnown = फेरि जोडिँदै… यो पछिल्लो पटक देखिएको बोर्ड हो, पुरानो हुन सक्छ।
connection-localStuck = यो खेल अहिले खुलेन। नेटवर्कमा जोडिएर पेज फेरि खोल्नुहोस्।
connection-localUnstored = यो ब्राउजरले खेल सुरक्षित गर्न सकेन। खेलिरहनुहोस्, तर पेज बन्द गरे हराउँछ।
connection-needsServer = फेरि जोडिँदै… यो खेललाई पनि सर्भर चाहिन्छ। तपाईंका चाल सुरक्षित छन्।
connection-busy = फेरि जोडिँदै… सर्भरमा अहिले धेरै भीड छ।
connection-no_upgrade = सर्भरले जवाफ दिन्छ, तर बीचको प्रोक्सीले WebSocket को Upgrade हेडर हटाउँछ। सञ्चालकले docs/hosting.md हेर्नुपर्छ।
connection-resigning = जोडिएपछि हार मानेको खबर जान्छ।
connection-pending = जोडिएपछि यो पठाइन्छ।

failures-unreachable = सर्भरसम्म पुग्न सकिएन। इन्टरनेट जाँचेर फेरि प्रयास गर्नुहोस्।
failures-unavailable = सर्भरले अहिले केही सेभ गर्न सक्दैन; डिस्क भरिएको हुन सक्छ। केही हराएको छैन। एकछिनमा फेरि प्रयास गर्नुहोस्।
failures-banned = साइटका सञ्चालकले तपाईंको नेटवर्कलाई केही समयका लागि रोक्नुभएको छ।
failures-needs_password = यहाँ खेल सुरु गर्न साइटको पासवर्ड चाहिन्छ।
failures-rate_limited = एकैचोटि धेरै भयो। एकछिन पर्खेर फेरि प्रयास गर्नुहोस्।
failures-not_found = यो खेल अब छैन।
failures-room_full = ठाउँ अरूले लिइसके।
failures-illegal_move = त्यो चाल मिल्दैन।
failures-bad_request = सर्भरले त्यो स्वीकार गरेन।
failures-too_large = यो सर्भरले लिनेभन्दा ठूलो छ।
failures-bad_token = त्यो निजी लिङ्क अब चल्दैन। नयाँ माग्नुहोस्।
failures-not_a_player = तपाईं हेर्दै मात्र हुनुहुन्छ। खेल्न आफ्नो निजी लिङ्क खोल्नुहोस्।
failures-not_now = अहिले त्यो गर्न मिल्दैन।
failures-stale = खेल अघि बढिसक्यो। फेरि हेरेर प्रयास गर्नुहोस्।
failures-not_your_turn = पहिले अर्को खेलाडीले चाल चल्नुपर्छ।

causes-reason = सर्भरको जवाफ: “{ $message }”।
causes-serverFailed = सर्भरले अहिले त्यो गर्न सक्दैन। केही हराएको छैन। एकछिनमा फेरि प्रयास गर्नुहोस्।
causes-storageFull = यो साइटको भण्डारण भरियो। चलिरहेका खेल चल्छन्, तर सञ्चालकले ठाउँ नबनाएसम्म नयाँ केही थप्न मिल्दैन।
causes-fleet = यी जहाज यो समुद्रमा अटाउँदैनन्। “आफ्नै नियम” मा समुद्र बढाउनुहोस् वा जहाज घटाउनुहोस्।
causes-heldBack = सर्भर व्यस्त छ। फेरि प्रयास गर्दै…

refusals-ended = यो बाजी सकियो।
refusals-out_of_turn = अहिले चाल चल्न मिल्दैन।
refusals-nothing_to_take_back = फिर्ता लिने कुनै चाल छैन।

## Sea Battle: its name and settings

sea-battle-name = समुद्री लडाइँ
sea-battle-tagline = आफ्ना जहाज लुकाउनुहोस्, निशाना लगाउनुहोस् र विपक्षीका जहाज पहिले डुबाउनुहोस्।
sea-setup-rules = नियम

sea-setup-presets-classic-label = सामान्य
sea-setup-presets-quick-label = छिटो
sea-setup-presets-quick-hint = ७×७ को समुद्रमा चार जहाज: करिब तीन मिनेट।
sea-setup-presets-salvo-label = गोलाबारी
sea-setup-presets-salvo-hint = हरेक पालोमा तीन गोला एकैसाथ।
sea-setup-presets-storm-label = आँधी
sea-setup-presets-storm-hint = ८×८ को समुद्र, र आफ्ना बाँकी जहाजपिच्छे एक गोला।

sea-setup-houseRules = आफ्नै नियम
sea-setup-fleet = जहाजी बेडा

sea-setup-notebook-label = कापी
sea-setup-notebook-hint = दस जहाज, जसले एकअर्कालाई छुन पाउँदैनन्।

sea-setup-box-label = बट्टा
sea-setup-box-hint = पाँच ठूला जहाज, जसले एकअर्कालाई छुन पाउँछन्।

sea-setup-afterHit = निशाना लागेपछि
sea-setup-shootAgain = फेरि हान्ने
sea-setup-pass = पालो सर्ने
sea-setup-first = पहिले कसले हान्ने
sea-setup-first-host = म
sea-setup-first-guest = विपक्षी
sea-setup-first-random = गोलाप्रथा

## Bagh-Chal: its name and settings

bagh-chal-name = बाघ चाल
bagh-chal-tagline = चार बाघले सिकार गर्छन्, बीस बाख्राले घेर्छन्। नेपालको पुरानो खेल।
bagh-setup-repetition = स्थिति दोहोरिनु

bagh-setup-forbid-label = निषेध
bagh-setup-forbid-hint = सबै बाख्रा राखिसकेपछि कुनै स्थिति दोहोर्‍याउन पाइँदैन।

bagh-setup-draw-label = बराबरी
bagh-setup-draw-hint = एउटै स्थिति तेस्रो पटक आए बाजी बराबरी हुन्छ।

bagh-setup-playAs = आफ्नो पक्ष
bagh-setup-playsAs = { $name }को पक्ष
bagh-setup-side-goats = बाख्रा
bagh-setup-side-tigers = बाघ
bagh-setup-side-either = जुनसुकै

## The result of a round

result-ofRound = बाजी { $round } मा
result-winner = विजेता
result-share = तस्बिर सेयर
result-startGroup = समूह बनाउनुहोस्
result-joinGroup = समूहमा सामेल हुने
result-drawn = { $count } बराबरी
