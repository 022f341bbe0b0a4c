site-name = चौतारी
site-about = इस साइट के बारे में
site-tagline = लिंक भेजें और झटपट खेलें। खाते की ज़रूरत नहीं।

common-language = भाषा
common-preferences = आपकी पसंद
common-close = बंद करें
common-cancel = रहने दें
common-loading = एक पल…
common-failed = यह नहीं हो पाया
common-retry = फिर कोशिश करें
common-newGame = नया खेल
common-yourName = आपका नाम (चाहें तो)

home-greeting = आइए, एक बाज़ी हो जाए
home-start-friend = दोस्त को बुलाएँ
home-start-bot = बॉट से खेलें

player-page = आप और आपके डिवाइस
player-switch = खिलाड़ी बदलें
player-notYou = यह आप नहीं?
player-removed = यह डिवाइस आपके डिवाइसों से हटा दिया गया, इसलिए आपके खेल अब इस पर नहीं हैं। अगर खिलाड़ी को मिटाया नहीं गया है, तो नए लिंक या रिकवरी कार्ड से यह फिर जुड़ जाएगा।

name-title = नाम
name-change = अपना नाम बदलें
name-add = अपना नाम लिखें
name-whoFor = यह किसके लिए है?
name-for = { $label } के लिए
name-label = न्योता किसके लिए है (सिर्फ़ आपको दिखेगा)
name-save = सहेजें

call-title = एक खेल को आपका इंतज़ार है
call-turn = आपकी बारी है
call-offer = एक प्रस्ताव का जवाब देना है
call-rematch = फिर खेलने का न्योता आया है
call-rematchOn = आपका नया मैच शुरू हो गया है
call-tournament = टूर्नामेंट में आपका खेल चालू है
call-challenge = आपको चुनौती मिली है
call-openChallenge = खुली चुनौती आई है
call-accepted = आपकी चुनौती मंज़ूर हुई
call-later = बाद में

push-title = सूचनाएँ
push-notify = यहाँ न होने पर मुझे सूचना दें
push-remind = दोस्त को याद दिलाएँ
push-failed = इस ब्राउज़र में सूचनाएँ चालू नहीं हो पाईं।

setup-whoPlays = किसके साथ
setup-opponents-bot = बॉट
setup-opponents-local = इसी डिवाइस पर दो
setup-opponents-friend = ऑनलाइन दोस्त
setup-level = स्तर
setup-names-0 = एक नाम (चाहें तो)
setup-names-1 = दूसरा नाम
setup-rounds = राउंड
setup-roundCount = { $count } राउंड
setup-usualRules = सामान्य, एक राउंड
setup-howToPlay = कैसे खेलें
setup-otherClock = अन्य
setup-perMove = हर चाल का समय
setup-clock = घड़ी
setup-noClock = बंद
setup-custom = अपनी
setup-minutesEach = हर एक के मिनट
setup-increment = हर चाल पर जुड़ें सेकंड
setup-eachMove = हर चाल के लिए { $time }
setup-spans-seconds = { $count } सेकंड
setup-spans-minutes = { $count } मिनट
setup-spans-hours =
    { $count ->
        [one] { $count } घंटा
       *[other] { $count } घंटे
    }
setup-spans-days = { $count } दिन
setup-spans-weeks =
    { $count ->
        [one] { $count } हफ़्ता
       *[other] { $count } हफ़्ते
    }
setup-timeControl = हर एक को { $minutes } मिनट, और हर चाल पर { $seconds } सेकंड
setup-play = खेलें
setup-watchBots = बॉट का खेल देखें

ways-tournament = टूर्नामेंट कराएँ
ways-group = समूह या टूर्नामेंट बनाएँ
ways-toGroup = समूह पर लौटें
ways-toTournament = टूर्नामेंट पर लौटें
ways-anyone = किसी से भी खेलें
ways-waiting = कोई इंतज़ार में है
ways-code = कोड है?
ways-go = खोलें
ways-inviteCode = कोड

levels-easy = आसान
levels-medium = मध्यम
levels-hard = कठिन
levels-expert = उस्ताद
level-numbered = स्तर { $strength }
level-named = स्तर { $strength } ({ $name })
level-follows = मेरे नतीजों के अनुसार
level-now = अभी { $top } में से { $strength }।
level-nowBySide = { $oneSide } { $one }, { $otherSide } { $other }।
level-how = जीत से स्तर बढ़ता है, हार से घटता है।

rules-link = नियम
rules-title = { $game } कैसे खेलें

learn-lesson = पाठ
learn-lessons = पाठ
learn-practice = अभ्यास
learn-puzzles = पहेलियाँ
learn-analysis = विश्लेषण
learn-decline = पाठ नहीं चाहिए, धन्यवाद
learn-offer = पहली बार? पाँच मिनट में सीखें

missing-local-title = यह खेल दूसरे डिवाइस पर है
missing-local-text = यह सिर्फ़ उसी ब्राउज़र में रहता है जिसमें खेला गया। खत्म होने पर इसे रीप्ले से शेयर किया जा सकता है।
missing-room-title = यह खेल यहाँ नहीं है
missing-room-text = शायद लिंक अधूरा है, या खेल पुराना होकर हट गया है। लिंक फिर से माँगें, या नया खेल शुरू करें।
missing-page-title = यह पेज यहाँ नहीं है
missing-page-text = इस पते पर कुछ नहीं है, पर चबूतरा खाली है।

link-copy = कॉपी करें
link-copied = कॉपी हुआ
link-notCopied = खुद कॉपी करें
link-share = शेयर करें
link-qr = QR कोड
link-computerOnly = यह लिंक सिर्फ़ इसी कंप्यूटर पर खुलेगा।
link-networkOnly = यह लिंक सिर्फ़ इसी नेटवर्क पर खुलेगा।
link-useLan = इस नेटवर्क के लिए { $address } लें
link-further = होस्टिंग गाइड
link-guide = दूर के दोस्त के लिए इस सर्वर को सार्वजनिक पता चाहिए: फ़ॉरवर्ड किया हुआ पोर्ट, टनल या किराए की मशीन। वह पता --public-url में देकर इसे चलाएँ। हर तरीका होस्टिंग गाइड में है: चौतारी के सोर्स में docs/hosting.md देखें।

invite-title = यह लिंक दोस्त को भेजें
invite-link = न्योते का लिंक
invite-scan = जुड़ने के लिए स्कैन करें

visitor-invitation = { $host } ने आपको { $game } खेलने बुलाया है
visitor-invitationUnnamed = एक दोस्त ने आपको { $game } खेलने बुलाया है
visitor-join = जुड़ें
visitor-watch = देखें
visitor-terms = इस मैच में
visitor-start = शुरुआत
visitor-setPosition = तय की हुई स्थिति
visitor-side = आपका पक्ष

table-thisRound = यह राउंड { $round } है।
table-player = खिलाड़ी { $number }
table-bot = बॉट
table-you = आप
table-online = ऑनलाइन
table-away = यहाँ नहीं
table-round = राउंड { $round }/{ $rounds }
table-score = स्कोर
table-watchers = { $count } दर्शक
table-result = नतीजा
table-tally = मैच: { $score }
table-progress = { $label }: { $of } में से { $done }
table-units-day = { $count }दि
table-units-hour = { $count }घं
table-timeLeft = आपका समय खत्म हो रहा है: { $time } बाकी।

bots-easy = तीतर
bots-medium = मैना
bots-hard = मोनाल
bots-expert = गरुड़

status-waiting = दोस्त का इंतज़ार है
status-waitingForGuest = दूसरे खिलाड़ी का इंतज़ार है
status-yourTurn = आपकी बारी
status-turn = { $name } की बारी
verdict-only-won = आपकी जीत!
verdict-only-lost = आपकी हार
verdict-only-named = { $name } की जीत
verdict-only-drawn = ड्रॉ रहा
verdict-round-won = यह राउंड आपने जीता
verdict-round-lost = इस राउंड में आपकी हार
verdict-round-named = यह राउंड { $name } ने जीता
verdict-round-drawn = यह राउंड ड्रॉ रहा
verdict-match-won = मैच आपने जीता!
verdict-match-lost = मैच में आपकी हार
verdict-match-named = मैच { $name } ने जीता
verdict-match-drawn = मैच ड्रॉ रहा
status-calledOff = अधूरा रहा

endings-resignation =
    { $who ->
        [you] आपने हार मान ली।
       *[other] { $name } ने हार मान ली।
    }
endings-timeout =
    { $who ->
        [you] आपका समय खत्म हो गया।
       *[other] { $name } का समय खत्म हो गया।
    }
endings-left =
    { $who ->
        [you] आपने मैच छोड़ दिया।
       *[other] { $name } ने मैच छोड़ दिया।
    }
endings-agreement = दोनों ने ड्रॉ मान लिया।
endings-lastRound =
    { $who ->
        [you] आखिरी राउंड आपने जीता।
       *[other] आखिरी राउंड { $name } ने जीता।
    }
endings-leftAhead =
    { $who ->
        [you] आपने जीत पक्की होने के बाद मैच छोड़ा।
       *[other] { $name } ने जीत पक्की होने के बाद मैच छोड़ा।
    }
endings-abandoned =
    { $who ->
        [you] आपने लौटने में बहुत देर कर दी।
       *[other] { $name } ने लौटने में बहुत देर कर दी।
    }
endings-removed =
    { $who ->
        [you] आयोजक ने आपको टूर्नामेंट से हटा दिया है।
       *[other] आयोजक ने { $name } को टूर्नामेंट से हटा दिया है।
    }
endings-adjudication = नतीजा आयोजक ने दर्ज किया है।
endings-unfinished = खेल रद्द कर दिया गया।
endings-decided = { $why } मैच का फ़ैसला पहले ही हो चुका था।

news-joined = { $name } अब खेल में हैं।
news-away = { $name } अभी यहाँ नहीं हैं।
news-declined = { $name } ने मना कर दिया।
news-watching = आप दर्शक हैं।
news-yourSeat = क्या यह आपका खेल है?
news-seatHelp = आपके खेल उसी ब्राउज़र में हैं जिसमें आपने उन्हें शुरू किया, और वह किसी चैट ऐप के अंदर का भी हो सकता है। खेल वहाँ खोलें, मेन्यू में “दूसरे डिवाइस पर जारी रखें” चुनें, और वह लिंक यहाँ खोलें। रिकवरी कार्ड से भी काम हो जाएगा।
news-keepCard = रिकवरी कार्ड बनाएँ
news-wrongLink = वह निजी लिंक इस खेल का नहीं है।
news-unsaved = यह ब्राउज़र आपकी सीट याद नहीं रख सकता।
news-withdrawn = { $name } ने प्रस्ताव वापस ले लिया।
news-takenBack =
    { $moves ->
        [one] चाल वापस ली गई।
       *[other] { $moves } चालें वापस ली गईं।
    }
news-dismissed = सीट फिर से खाली है।
news-sentAway = मेज़बान ने आपकी सीट खाली कर दी है।
news-beaten = सीट पहले किसी और ने ले ली।

absence-gone = { $name } अब यहाँ नहीं हैं।
absence-notBack = { $name } की वापसी नहीं हुई।
absence-claimIn = { $time } बाद आप चाहें तो मैच खत्म कर दें।
absence-goesOn = { $time } बाद खेल अपने आप आगे बढ़ेगा।
absence-win = जीत का दावा करें
absence-finishLost = खत्म करें: { $score } से हार
absence-finishDrawn = खत्म करें: { $score } से ड्रॉ
absence-nextRoundDue = { $time } के अंदर “अगला राउंड” दबाएँ, वरना बाकी सभी राउंड में आपकी हार होगी।
absence-readyDue = { $time } के अंदर “तैयार” दबाएँ, वरना इस राउंड में आपकी हार होगी।
absence-clockWaits = आप दोनों के आने पर घड़ी चलेगी।
absence-wrongGuest = दोस्त की जगह कोई और?

moves-title = चालें
moves-present = खेल पर लौटें
moves-none = अभी कोई चाल नहीं।

help-hint = सुझाव
help-thinking = अच्छी चाल खोजी जा रही है…

curtain-pass = डिवाइस { $name } को दें
curtain-lookAway = { $name }, झाँकना मना है।
curtain-lift = मैं { $name } हूँ

offers-make-next_round = अगला राउंड
offers-make-rematch = फिर खेलें
offers-make-draw = ड्रॉ
offers-make-takeback = चाल वापस
offers-received-next_round = { $name } को आपके आगे बढ़ने का इंतज़ार है।
offers-received-rematch = { $name } का फिर खेलने का मन है।
offers-received-draw = { $name } ने ड्रॉ का प्रस्ताव रखा है।
offers-received-takeback =
    { $moves ->
        [one] { $name } ने पिछली चाल वापस माँगी है।
       *[other] { $name } ने पिछली { $moves } चालें वापस माँगी हैं।
    }
offers-sent = { $name } की हाँ का इंतज़ार है।
offers-accept = मंज़ूर
offers-decline = नहीं
offers-rematchOn = नया मैच शुरू हो गया है।
offers-toRematch = नए मैच में जाएँ
offers-withdraw = वापस लें
offers-notAgain = यह मंज़ूर नहीं हुआ। चाहें तो अगली चाल के बाद फिर पूछें।

confirm-resign-question = इस राउंड में हार मानें?
confirm-resign-consequence =
    { $who ->
        [you] यह आपकी हार गिनी जाएगी।
       *[other] यह { $name } की हार गिनी जाएगी।
    }
confirm-resign-action = हार मानें
confirm-leave-question = मैच छोड़ दें?
confirm-leave-consequence =
    { $who ->
        [you] बाकी सभी राउंड में आपकी हार गिनी जाएगी।
       *[other] बाकी सभी राउंड में { $name } की हार गिनी जाएगी।
    }
confirm-leave-action = मैच छोड़ें
confirm-draw-question = ड्रॉ मान लें?
confirm-draw-consequence = राउंड खत्म हो जाएगा, और जीत किसी की नहीं होगी।
confirm-draw-action = मंज़ूर
confirm-who = हार किसे माननी है?
confirm-callOff-question = मैच अधूरा ही खत्म करें?
confirm-callOff-consequence = आगे खेल नहीं होगा, और स्कोर यही रहेगा।
confirm-callOff-action = मैच रद्द करें
confirm-dismiss-question = सीट खाली करें?
confirm-dismiss-consequence = { $name } की सीट चली जाएगी, और लिंक फिर से खुल जाएगा। चैट मिट जाएगी।
confirm-dismiss-action = मेहमान को हटाएँ
confirm-withdraw-question = न्योता वापस लें?
confirm-withdraw-consequence = लिंक काम नहीं करेगा, और यह खेल मिट जाएगा।
confirm-withdraw-action = न्योता वापस लें

menu-report = इस मैच की शिकायत करें
menu-title = मेन्यू
menu-sound = आवाज़
menu-notify = यह टैब छिपा हो तो मुझे सूचना दें
menu-notifyRefused = इस ब्राउज़र ने इस साइट की सूचनाएँ रोक रखी हैं।

handoff-title = दूसरे डिवाइस पर जारी रखें
handoff-link = निजी लिंक

typed-label = चाल लिखें
typed-submit = चाल चलें
typed-describe = बोर्ड का हाल बताएँ
typed-unreadable = यह चाल समझ नहीं आई। ऐसे लिखें: { $example }।

chat-title = चैट
chat-unread =
    { $count ->
        [one] { $count } नया संदेश
       *[other] { $count } नए संदेश
    }
chat-message = संदेश
chat-send = भेजें
chat-mute = म्यूट करें
chat-muted = दोस्त के संदेश छिपे हैं।
chat-empty = इसे सिर्फ़ आप दोनों और साइट के संचालक पढ़ सकते हैं।
chat-older = पुराने संदेश
chat-phrases =
    नमस्ते!
    शुभकामनाएँ!
    वाह!
    अरे!
    मज़ा आया!
chat-sending = जा रहा है…

replay-title = रीप्ले
replay-ofRound = राउंड { $round } का रीप्ले
replay-review = समीक्षा
replay-back = खेल पर लौटें
replay-position = चाल { $move }/{ $moves }

connection-down = फिर से जुड़ रहे हैं…
connection-lastKnown = फिर से जुड़ रहे हैं… यह पिछली बार का बोर्ड है, जो अब बदल चुका हो सकता है।
connection-localStuck = यह खेल अभी नहीं खुल सकता। नेटवर्क से जुड़ें, और पेज फिर से लोड करें।
connection-localUnstored = यह ब्राउज़र इस मैच को सहेज नहीं सकता। खेलते रहें, पर पेज बंद करने पर यह खो जाएगा।
connection-needsServer = फिर से जुड़ रहे हैं… इस खेल को सर्वर भी चाहिए। आपकी चालें सुरक्षित हैं।
connection-busy = फिर से जुड़ रहे हैं… सर्वर पर अभी बहुत भीड़ है।
connection-no_upgrade = सर्वर जवाब दे रहा है, पर बीच का कोई प्रॉक्सी WebSocket का Upgrade हेडर हटा देता है। संचालक docs/hosting.md देखें।
connection-resigning = कनेक्शन लौटते ही आपके हार मानने की खबर चली जाएगी।
connection-pending = कनेक्शन लौटते ही यह चला जाएगा।

failures-unreachable = सर्वर से संपर्क नहीं हो रहा। अपना कनेक्शन जाँचें और फिर कोशिश करें।
failures-unavailable = सर्वर अभी कुछ सहेज नहीं पा रहा; शायद उसकी डिस्क भर गई है। कुछ खोया नहीं है। थोड़ी देर में फिर कोशिश करें।
failures-banned = साइट के संचालक ने आपके नेटवर्क पर कुछ समय के लिए रोक लगाई है।
failures-needs_password = यहाँ खेल शुरू करने के लिए साइट का पासवर्ड चाहिए।
failures-rate_limited = एक साथ बहुत ज़्यादा हो गया। ज़रा रुककर फिर कोशिश करें।
failures-not_found = यह खेल अब यहाँ नहीं है।
failures-room_full = सीट पहले किसी और ने ले ली।
failures-illegal_move = यह चाल नहीं चली जा सकती।
failures-bad_request = सर्वर ने इसे स्वीकार नहीं किया।
failures-too_large = यह इस सर्वर की सीमा से बड़ा है।
failures-bad_token = वह निजी लिंक अब यहाँ काम नहीं करता। नया लिंक माँगें।
failures-not_a_player = आप अभी दर्शक हैं। खेलने के लिए अपना निजी लिंक खोलें।
failures-not_now = यह अभी नहीं किया जा सकता।
failures-stale = खेल आगे बढ़ चुका है। एक बार देख लें, फिर कोशिश करें।
failures-not_your_turn = पहले दूसरे खिलाड़ी की बारी है।

causes-reason = सर्वर का कहना है: “{ $message }”।
causes-serverFailed = सर्वर अभी यह नहीं कर पा रहा। कुछ खोया नहीं है। थोड़ी देर में फिर कोशिश करें।
causes-storageFull = इस साइट का स्टोरेज भर गया है। चालू खेल चलते रहेंगे, पर संचालक के जगह बनाने तक कुछ नया नहीं जुड़ सकता।
causes-fleet = ये जहाज़ इस समुद्र में नहीं समाते। “घर के नियम” में बड़ा समुद्र या कम जहाज़ चुनें।
causes-heldBack = सर्वर व्यस्त है। फिर कोशिश हो रही है…

refusals-ended = यह राउंड खत्म हो चुका है।
refusals-out_of_turn = अभी आपकी बारी नहीं है।
refusals-nothing_to_take_back = वापस लेने के लिए कोई चाल नहीं है।

## Sea Battle: its name and settings

sea-battle-name = समुद्री जंग
sea-battle-tagline = अपना बेड़ा छिपाएँ, निशाना साधें, और सामने वाला बेड़ा पहले डुबाएँ।
sea-setup-rules = नियम

sea-setup-presets-classic-label = क्लासिक
sea-setup-presets-quick-label = झटपट
sea-setup-presets-quick-hint = 7×7 के समुद्र में चार जहाज़: करीब तीन मिनट।
sea-setup-presets-salvo-label = बौछार
sea-setup-presets-salvo-hint = हर बारी में एक साथ तीन गोले।
sea-setup-presets-storm-label = तूफ़ान
sea-setup-presets-storm-hint = 8×8 का समुद्र, और आपके जितने जहाज़ बचे, उतने गोले।

sea-setup-houseRules = घर के नियम
sea-setup-fleet = बेड़ा

sea-setup-notebook-label = नोटबुक
sea-setup-notebook-hint = दस जहाज़, जो आपस में सट नहीं सकते।

sea-setup-box-label = डिब्बा
sea-setup-box-hint = पाँच बड़े जहाज़, जो आपस में सट सकते हैं।

sea-setup-afterHit = गोला लगने पर
sea-setup-shootAgain = फिर दागें
sea-setup-pass = बारी बदले
sea-setup-first = पहली बारी किसकी
sea-setup-first-host = मेरी
sea-setup-first-guest = विरोधी की
sea-setup-first-random = टॉस से

## Bagh-Chal: its name and settings

bagh-chal-name = बाघ-चाल
bagh-chal-tagline = चार बाघ शिकार पर, बीस बकरियाँ घेरने को तैयार। नेपाल का पुराना खेल।
bagh-setup-repetition = स्थिति दोहराना

bagh-setup-forbid-label = मना है
bagh-setup-forbid-hint = सारी बकरियाँ रखने के बाद कोई स्थिति दोबारा नहीं आ सकती।

bagh-setup-draw-label = ड्रॉ
bagh-setup-draw-hint = एक ही स्थिति तीसरी बार आने पर राउंड ड्रॉ होता है।

bagh-setup-playAs = आपका पक्ष
bagh-setup-playsAs = { $name } का पक्ष
bagh-setup-side-goats = बकरियाँ
bagh-setup-side-tigers = बाघ
bagh-setup-side-either = कोई भी

## The result of a round

result-ofRound = राउंड { $round } में
result-winner = विजेता
result-share = तस्वीर शेयर करें
result-startGroup = समूह बनाएँ
result-joinGroup = समूह में जुड़ें
result-drawn = { $count } ड्रॉ
