site-name = Չաուտարի
site-about = Կայքի մասին
site-tagline = Ուղարկեք հղումը և խաղացեք անմիջապես։ Առանց գրանցման։

common-language = Լեզու
common-preferences = Նախընտրանքներ
common-close = Փակել
common-cancel = Չեղարկել
common-loading = Մեկ վայրկյան…
common-failed = Չստացվեց
common-retry = Կրկին փորձել
common-newGame = Նոր խաղ
common-yourName = Ձեր անունը (ըստ ցանկության)

home-greeting = Նստեք՝ խաղանք
home-start-friend = Կանչել ընկերոջը
home-start-bot = Խաղալ բոտի հետ

player-page = Դուք և ձեր սարքերը
player-switch = Փոխել խաղացողին
player-notYou = Դուք չե՞ք
player-removed = Այս սարքը հանվել է ձեր սարքերի ցանկից, ուստի ձեր խաղերն այստեղ այլևս չկան։ Նոր հղումը կամ վերականգնման քարտը այն նորից կավելացնի, եթե խաղացողը ջնջված չէ։

name-title = Անուններ
name-change = Փոխել ձեր անունը
name-add = Գրել ձեր անունը
name-whoFor = Ո՞ւմ համար է
name-for = Ում՝ { $label }
name-label = Ում համար է հրավերը (տեսնում եք միայն դուք)
name-save = Պահել

call-title = Խաղը սպասում է ձեզ
call-turn = Ձեր հերթն է
call-offer = Առաջարկը սպասում է պատասխանի
call-rematch = Ձեզ ռևանշ են առաջարկում
call-rematchOn = Ձեր ռևանշը սկսվեց
call-tournament = Մրցաշարի ձեր պարտիան սկսվել է
call-challenge = Ձեզ խաղի են կանչում
call-openChallenge = Բաց մարտահրավեր
call-accepted = Ձեր մարտահրավերն ընդունվեց
call-later = Հետո

push-title = Ծանուցումներ
push-notify = Ծանուցել, երբ այստեղ չեմ
push-remind = Հիշեցնել ընկերոջը
push-failed = Այս դիտարկիչում չհաջողվեց միացնել ծանուցումները։

setup-whoPlays = Ով է խաղում
setup-opponents-bot = Բոտի հետ
setup-opponents-local = Երկուսով այս սարքում
setup-opponents-friend = Ընկերոջ հետ
setup-level = Մակարդակ
setup-names-0 = Անուն (ըստ ցանկության)
setup-names-1 = Մյուս անունը
setup-rounds = Պարտիաներ
setup-roundCount = { $count } պարտիա
setup-usualRules = Սովորական, մեկ պարտիա
setup-howToPlay = Ինչպես խաղալ
setup-otherClock = Ուրիշ
setup-perMove = Ամեն քայլի ժամանակը
setup-clock = Ժամացույց
setup-noClock = Չկա
setup-custom = Այլ
setup-minutesEach = Րոպե ամեն մեկին
setup-increment = Վայրկյան ամեն քայլին
setup-eachMove = Ամեն քայլին՝ { $time }
setup-spans-seconds = { $count } վայրկյան
setup-spans-minutes = { $count } րոպե
setup-spans-hours = { $count } ժամ
setup-spans-days = { $count } օր
setup-spans-weeks = { $count } շաբաթ
setup-timeControl = Յուրաքանչյուրին { $minutes } րոպե, ամեն քայլին՝ ևս { $seconds } վայրկյան
setup-play = Խաղալ
setup-watchBots = Դիտել բոտերին

ways-tournament = Անցկացնել մրցաշար
ways-group = Ստեղծել խումբ կամ մրցաշար
ways-toGroup = Դեպի խումբ
ways-toTournament = Դեպի մրցաշար
ways-anyone = Որևէ մեկի հետ
ways-waiting = Սպասող կա
ways-code = Կոդ ունե՞ք
ways-go = Բացել
ways-inviteCode = Կոդ

levels-easy = Հեշտ
levels-medium = Միջին
levels-hard = Դժվար
levels-expert = Վարպետ
level-numbered = Մակարդակ { $strength }
level-named = Մակարդակ { $strength } ({ $name })
level-follows = Ըստ իմ արդյունքների
level-now = Հիմա՝ { $strength } / { $top }։
level-nowBySide = { $oneSide }՝ { $one }, { $otherSide }՝ { $other }։
level-how = Հաղթելիս բարձրանում եք, պարտվելիս՝ իջնում։

rules-link = Կանոններ
rules-title = Ինչպես խաղալ { $game }

learn-lesson = Դաս
learn-lessons = Դասեր
learn-practice = Մարզում
learn-puzzles = Խնդիրներ
learn-analysis = Անալիզ
learn-decline = Դաս պետք չէ
learn-offer = Նորե՞կ եք։ Սովորեք հինգ րոպեում

missing-local-title = Այս խաղն այլ սարքում է
missing-local-text = Այն պահվում է միայն այն դիտարկիչում, որտեղ խաղացվել է։ Ավարտից հետո կարելի է կիսվել վերադիտումից։
missing-room-title = Այս խաղը չկա
missing-room-text = Գուցե հղումը կիսատ է, կամ խաղի ժամկետն անցել է։ Նորից խնդրեք հղումը կամ սկսեք նոր խաղ։
missing-page-title = Այս էջը չկա
missing-page-text = Այս հասցեում ոչինչ չկա, բայց նստարանն ազատ է։

link-copy = Պատճենել
link-copied = Պատճենվեց
link-notCopied = Պատճենեք ձեռքով
link-share = Կիսվել
link-qr = QR կոդ
link-computerOnly = Հղումը կբացվի միայն այս համակարգչում։
link-networkOnly = Հղումը կբացվի միայն այս ցանցում։
link-useLan = Վերցնել ցանցի հասցեն՝ { $address }
link-further = Տեղադրման ուղեցույց
link-guide = Հեռվում գտնվող ընկերոջ համար սերվերին հանրային հասցե է պետք՝ վերահղված պորտ, թունել կամ վարձակալած մեքենա։ Գործարկելիս նշեք այդ հասցեն --public-url դրոշով։ Բոլոր եղանակները նկարագրված են Չաուտարիի ելակոդի docs/hosting.md ուղեցույցում։

invite-title = Ուղարկեք հղումն ընկերոջը
invite-link = Հրավերի հղում
invite-scan = Սկանավորեք և միացեք

visitor-invitation = { $host }․ «Արի { $game } խաղանք»
visitor-invitationUnnamed = Ձեզ հրավիրում են { $game } խաղալու
visitor-join = Միանալ
visitor-watch = Դիտել
visitor-terms = Այս խաղում
visitor-start = Սկիզբ
visitor-setPosition = Տրված դիրք
visitor-side = Ձեր կողմը

table-thisRound = Սա պարտիա { $round }-ն է։
table-player = Խաղացող { $number }
table-bot = Բոտ
table-you = Դուք
table-online = առցանց
table-away = բացակա
table-round = Պարտիա { $round } / { $rounds }
table-score = Հաշիվ
table-watchers = { $count } դիտող
table-result = Արդյունք
table-tally = Խաղեր՝ { $score }
table-progress = { $label }՝ { $done } / { $of }
table-units-day = { $count }օր
table-units-hour = { $count }ժ
table-timeLeft = Ձեր ժամանակը սպառվում է․ մնաց { $time }։

bots-easy = Տիտրա
bots-medium = Մայնա
bots-hard = Դանփե
bots-expert = Գարուդա

status-waiting = Սպասում ենք ձեր ընկերոջը
status-waitingForGuest = Սպասում ենք երկրորդ խաղացողին
status-yourTurn = Ձեր հերթն է
status-turn = Խաղում է { DEFINITE($name) }
verdict-only-won = Դուք հաղթեցիք
verdict-only-lost = Դուք պարտվեցիք
verdict-only-named = Հաղթեց { DEFINITE($name) }
verdict-only-drawn = Ոչ-ոքի
verdict-round-won = Շահեցիք այս պարտիան
verdict-round-lost = Տանուլ տվեցիք պարտիան
verdict-round-named = Պարտիայում հաղթեց { DEFINITE($name) }
verdict-round-drawn = Պարտիան ավարտվեց ոչ-ոքի
verdict-match-won = Դուք հաղթեցիք խաղում
verdict-match-lost = Դուք պարտվեցիք խաղում
verdict-match-named = Խաղում հաղթեց { DEFINITE($name) }
verdict-match-drawn = Խաղն ավարտվեց ոչ-ոքի
status-calledOff = Խաղը մնաց կիսատ

endings-resignation =
    { $who ->
        [you] Դուք հանձնվեցիք։
       *[other] { DEFINITE($name) } հանձնվեց։
    }
endings-timeout =
    { $who ->
        [you] Ձեր ժամանակը սպառվեց։
       *[other] { DEFINITE($name) } սպառեց իր ժամանակը։
    }
endings-left =
    { $who ->
        [you] Դուք լքեցիք խաղը։
       *[other] { DEFINITE($name) } լքեց խաղը։
    }
endings-agreement = Երկուսն էլ համաձայնեցին ոչ-ոքիի։
endings-lastRound =
    { $who ->
        [you] Վերջին պարտիայում դուք հաղթեցիք։
       *[other] Վերջին պարտիայում հաղթեց { DEFINITE($name) }։
    }
endings-leftAhead =
    { $who ->
        [you] Դուք հեռացաք՝ արդեն հաղթած։
       *[other] { DEFINITE($name) } հեռացավ՝ արդեն հաղթած։
    }
endings-abandoned =
    { $who ->
        [you] Դուք շատ երկար բացակայեցիք։
       *[other] { DEFINITE($name) } շատ երկար բացակայեց։
    }
endings-removed =
    { $who ->
        [you] Կազմակերպիչը ձեզ հեռացրել է մրցաշարից։
       *[other] { DEFINITE($name) } կազմակերպչի որոշմամբ հեռացվել է մրցաշարից։
    }
endings-adjudication = Արդյունքը գրանցել է կազմակերպիչը։
endings-unfinished = Խաղը դադարեցվեց։
endings-decided = { $why } Ելքն արդեն որոշված էր։

news-joined = { DEFINITE($name) } միացավ։
news-away = { DEFINITE($name) } բացակա է։
news-declined = { DEFINITE($name) } մերժեց։
news-watching = Դուք դիտում եք։
news-yourSeat = Սա ձե՞ր խաղն է
news-seatHelp = Ձեր խաղերն այն դիտարկիչում են, որտեղ սկսել եք դրանք, գուցե մեսենջերի ներսի դիտարկիչում։ Բացեք խաղն այնտեղ, ընտրացանկում ընտրեք «Շարունակել այլ սարքում» և այդ հղումը բացեք այստեղ։ Կարելի է նաև վերականգնման քարտով։
news-keepCard = Ստեղծել վերականգնման քարտ
news-wrongLink = Այդ անձնական հղումն այս խաղինը չէ։
news-unsaved = Այս դիտարկիչը չի հիշի ձեր տեղը։
news-withdrawn = { DEFINITE($name) } հետ վերցրեց առաջարկը։
news-takenBack = Հետ վերցվեց { $moves } քայլ։
news-dismissed = Տեղը նորից ազատ է։
news-sentAway = Հրավիրողն ազատեց ձեր տեղը։
news-beaten = Տեղը ձեզնից շուտ զբաղեցրին։

absence-gone = { DEFINITE($name) } հեռացել է։
absence-notBack = { DEFINITE($name) } չվերադարձավ։
absence-claimIn = Կարող եք ավարտել { $time } անց։
absence-goesOn = Խաղն ինքը կշարունակվի { $time } անց։
absence-win = Հաղթանակն իմն է
absence-finishLost = Պարտվել { $score }
absence-finishDrawn = Ոչ-ոքի՝ { $score }
absence-nextRoundDue = Սեղմեք «Հաջորդը» { $time } ընթացքում, այլապես կպարտվեք մնացած բոլոր պարտիաներում։
absence-readyDue = Ավարտեք դասավորումը { $time } ընթացքում, այլապես կպարտվեք այս պարտիայում։
absence-clockWaits = Ժամացույցը սպասում է երկուսիդ։
absence-wrongGuest = Ձեր ընկերը չէ՞

moves-title = Քայլեր
moves-present = Դեպի ներկա
moves-none = Դեռ քայլ չկա։

help-hint = Հուշում
help-thinking = Փնտրում ենք լավ քայլ…

curtain-pass = Սարքը վերցնում է { DEFINITE($name) }
curtain-lookAway = { $name }, մի՛ նայեք։
curtain-lift = Ես եմ՝ { $name }

offers-make-next_round = Հաջորդը
offers-make-rematch = Ռևանշ
offers-make-draw = Ոչ-ոքի
offers-make-takeback = Հետ վերցնել
offers-received-next_round = { DEFINITE($name) } սպասում է հաջորդ պարտիային։
offers-received-rematch = { DEFINITE($name) } ռևանշ է առաջարկում։
offers-received-draw = { DEFINITE($name) } ոչ-ոքի է առաջարկում։
offers-received-takeback = { DEFINITE($name) } խնդրում է հետ վերցնել { $moves } քայլ։
offers-sent = Սպասում ենք, որ { DEFINITE($name) } համաձայնի։
offers-accept = Ընդունել
offers-decline = Մերժել
offers-rematchOn = Ռևանշը սկսվեց։
offers-toRematch = Անցնել ռևանշին
offers-withdraw = Չեղարկել
offers-notAgain = Դա մերժվել է։ Կրկին կարող եք հարցնել հաջորդ քայլից հետո։

confirm-resign-question = Հանձնվո՞ւմ եք
confirm-resign-consequence =
    { $who ->
        [you] Դուք կպարտվեք այս պարտիայում։
       *[other] { DEFINITE($name) } կպարտվի այս պարտիայում։
    }
confirm-resign-action = Հանձնվել
confirm-leave-question = Լքե՞լ խաղը
confirm-leave-consequence =
    { $who ->
        [you] Դուք կպարտվեք մնացած բոլոր պարտիաներում։
       *[other] { DEFINITE($name) } կպարտվի մնացած բոլոր պարտիաներում։
    }
confirm-leave-action = Լքել խաղը
confirm-draw-question = Ավարտե՞լ ոչ-ոքի
confirm-draw-consequence = Պարտիան կավարտվի առանց հաղթողի։
confirm-draw-action = Համաձայն ենք
confirm-who = Ո՞վ է հանձնվում
confirm-callOff-question = Կիսա՞տ թողնել խաղը
confirm-callOff-consequence = Խաղն ավարտվում է, հաշիվը մնում է նույնը։
confirm-callOff-action = Դադարեցնել
confirm-dismiss-question = Ազատե՞լ տեղը
confirm-dismiss-consequence = { DEFINITE($name) } կկորցնի տեղը, և հղումը նորից կբացվի։ Զրույցը կմաքրվի։
confirm-dismiss-action = Հեռացնել հյուրին
confirm-withdraw-question = Չեղարկե՞լ հրավերը
confirm-withdraw-consequence = Հղումն այլևս չի աշխատի, և խաղը կջնջվի։
confirm-withdraw-action = Չեղարկել հրավերը

menu-report = Բողոքել
menu-title = Ընտրացանկ
menu-sound = Ձայներ
menu-notify = Ծանուցել, երբ ներդիրը թաքնված է
menu-notifyRefused = Դիտարկիչն արգելում է այս կայքի ծանուցումները։

handoff-title = Շարունակել այլ սարքում
handoff-link = Անձնական հղում

typed-label = Գրել քայլը
typed-submit = Կատարել քայլը
typed-describe = Նկարագրել դաշտը
typed-unreadable = Քայլը չհաջողվեց կարդալ։ Գրեք լատինատառ, օրինակ՝ { $example }։

chat-title = Զրույց
chat-unread = { $count } նոր հաղորդագրություն
chat-message = Նամակ
chat-send = Ուղարկել
chat-mute = Լռեցնել
chat-muted = Ընկերոջ հաղորդագրությունները թաքցված են։
chat-empty = Սա տեսնում եք միայն դուք երկուսով և կայքի վարողը։
chat-older = Ավելի վաղ նամակները
chat-phrases =
    Բարև
    Հաջողություն
    Լավ քայլ էր
    Վա՜յ
    Լավ խաղ էր
chat-sending = ուղարկվում է…

replay-title = Վերադիտել
replay-ofRound = Վերադիտել պարտիա { $round }-ը
replay-review = Վերլուծում
replay-back = Վերադառնալ խաղին
replay-position = Քայլ { $move } / { $moves }

connection-down = Կապը վերականգնվում է…
connection-lastKnown = Կապը վերականգնվում է… Սա վերջին հայտնի դիրքն է և կարող է հնացած լինել։
connection-localStuck = Այս խաղը հիմա չի բացվում։ Միացեք ցանցին և նորից բացեք էջը։
connection-localUnstored = Դիտարկիչը չի կարողանում պահել այս խաղը։ Շարունակեք, բայց էջը փակելիս այն կկորչի։
connection-needsServer = Կապը վերականգնվում է… Այս խաղին էլ է սերվեր պետք։ Ձեր քայլերը չեն կորչի։
connection-busy = Կապը վերականգնվում է… Սերվերը հիմա չափից շատ միացումներ ունի։
connection-no_upgrade = Սերվերը պատասխանում է, բայց պրոքսին հեռացնում է WebSocket-ի Upgrade վերնագիրը։ Կառավարիչին կօգնի docs/hosting.md-ն։
connection-resigning = Կհանձնվեք, հենց կապը վերականգնվի։
connection-pending = Կուղարկվի, հենց կապը վերականգնվի։

failures-unreachable = Սերվերն անհասանելի է։ Ստուգեք կապը և կրկին փորձեք։
failures-unavailable = Սերվերը հիմա ոչինչ չի կարող պահել․ գուցե սկավառակը լցվել է։ Ոչինչ չի կորել։ Փորձեք քիչ անց։
failures-banned = Կայքի վարողը ժամանակավորապես արգելափակել է ձեր ցանցը։
failures-needs_password = Այստեղ խաղ սկսելու համար պետք է կայքի գաղտնաբառը։
failures-rate_limited = Միանգամից չափից շատ էր։ Մի փոքր սպասեք և կրկին փորձեք։
failures-not_found = Այս խաղն այլևս չկա։
failures-room_full = Տեղն արդեն զբաղեցրել են։
failures-illegal_move = Այդ քայլը չի թույլատրվում։
failures-bad_request = Սերվերը դա չընդունեց։
failures-too_large = Սա ավելի մեծ է, քան սերվերն ընդունում է։
failures-bad_token = Այդ անձնական հղումն այլևս չի գործում։ Խնդրեք նորը։
failures-not_a_player = Դուք միայն դիտում եք։ Խաղալու համար բացեք ձեր անձնական հղումը։
failures-not_now = Հիմա դա անել հնարավոր չէ։
failures-stale = Խաղն արդեն առաջ է գնացել։ Նորից նայեք և կրկին փորձեք։
failures-not_your_turn = Նախ մրցակիցը պետք է քայլ անի։

causes-reason = Սերվերի պատասխանը՝ «{ $message }»։
causes-serverFailed = Սերվերը հիմա չի կարող դա անել։ Ոչինչ չի կորել։ Փորձեք քիչ անց։
causes-storageFull = Կայքի պահոցը լցվել է։ Սկսված խաղերը շարունակվում են, բայց նոր բան չի ավելանա, մինչև վարողը տեղ չազատի։
causes-fleet = Նավերն այս ծովում չեն տեղավորվում։ «Սեփական կանոններ» բաժնում մեծացրեք ծովը կամ նավ հանեք։
causes-heldBack = Սերվերը զբաղված է։ Կրկին ենք փորձում…

refusals-ended = Այս պարտիան ավարտվել է։
refusals-out_of_turn = Հիմա քայլ անել չի կարելի։
refusals-nothing_to_take_back = Հետ վերցնելու քայլ չկա։

## Sea Battle: its name and settings

sea-battle-name = Ծովամարտ
sea-battle-tagline = Թաքցրեք ձեր նավատորմը, նշան բռնեք և առաջինը խորտակեք մրցակցինը։
sea-setup-rules = Կանոններ

sea-setup-presets-classic-label = Հիմնական
sea-setup-presets-quick-label = Արագ
sea-setup-presets-quick-hint = Չորս նավ 7×7 ծովում՝ մոտ երեք րոպե։
sea-setup-presets-salvo-label = Եռազարկ
sea-setup-presets-salvo-hint = Ամեն քայլում՝ երեք կրակոց միանգամից։
sea-setup-presets-storm-label = Մրրիկ
sea-setup-presets-storm-hint = 8×8 ծով և մեկ կրակոց ձեր ամեն մնացած նավի համար։

sea-setup-houseRules = Սեփական կանոններ
sea-setup-fleet = Նավատորմ

sea-setup-notebook-label = Տետրի
sea-setup-notebook-hint = Տասը նավ, որոնք չեն կարող հպվել իրար։

sea-setup-box-label = Տուփի
sea-setup-box-hint = Հինգ ավելի մեծ նավ, որոնք կարող են հպվել։

sea-setup-afterHit = Դիպչելուց հետո
sea-setup-shootAgain = Նորից կրակել
sea-setup-pass = Փոխանցել հերթը
sea-setup-first = Ով է առաջինը կրակում
sea-setup-first-host = Ես
sea-setup-first-guest = Մրցակիցը
sea-setup-first-random = Պատահական

## Bagh-Chal: its name and settings

bagh-chal-name = Բագ Չալ
bagh-chal-tagline = Չորս վագր որս է անում, քսան այծ՝ շրջապատում։ Նեպալի հին խաղը։
bagh-setup-repetition = Դիրքի կրկնություն

bagh-setup-forbid-label = Արգելված
bagh-setup-forbid-hint = Բոլոր այծերը դնելուց հետո ոչ մի դիրք չի կարող կրկնվել։

bagh-setup-draw-label = Ոչ-ոքի
bagh-setup-draw-hint = Նույն դիրքը երրորդ անգամ՝ և պարտիան ոչ-ոքի է։

bagh-setup-playAs = Ձեր կողմը
bagh-setup-playsAs = { $name }․ կողմը
bagh-setup-side-goats = Այծեր
bagh-setup-side-tigers = Վագրեր
bagh-setup-side-either = Որևէ մեկը

## The result of a round

result-ofRound = Պարտիա { $round }-ում
result-winner = Հաղթող
result-share = Կիսվել նկարով
result-startGroup = Ստեղծել խումբ
result-joinGroup = Միանալ խմբին
result-drawn = ոչ-ոքի՝ { $count }
