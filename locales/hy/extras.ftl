## Your games, on the home page

myGames-title = Ձեր խաղերը
myGames-groups = Ձեր խմբերը

myGames-standings-yourTurn = Ձեր հերթն է
myGames-standings-draw = Առաջարկում է ոչ-ոքի
myGames-standings-takeback = Խնդրում է քայլը հետ
myGames-standings-next_round = Սպասում է պարտիային
myGames-standings-rematch = Ռևանշ է ուզում
myGames-standings-betweenRounds = Պարտիաների միջև
myGames-standings-shared = Այս սարքում
myGames-standings-theirTurn = Մրցակցի հերթն է
myGames-standings-invited = Սպասում ենք ընկերոջը
myGames-standings-seeking = Սպասում ենք մրցակցին
myGames-standings-finished = Ավարտված է

myGames-won = Հաղթանակ
myGames-lost = Պարտություն
myGames-drawn = Ոչ-ոքի
myGames-calledOff = Առանց արդյունքի
myGames-score = { $near }–{ $far }
myGames-justNow = հենց նոր

myGames-ago-minutes = { $count } րոպե առաջ
myGames-ago-hours = { $count } ժամ առաջ
myGames-ago-days = { $count } օր առաջ

myGames-tournament-open = Դեռ չի սկսվել
myGames-tournament-playing = Ընթացքի մեջ է
myGames-tournament-over = Ավարտված է
myGames-tournament-rank = Տեղ՝ { $rank } / { $players }
myGames-tournament-organiser = Կազմակերպիչը դուք եք

myGames-left = մնաց { $time }
myGames-past = Անցած խաղերը
myGames-stale = Սերվերն անհասանելի է, ուստի ցանկը կարող է հնացած լինել։ Այն ինքը կթարմանա։
myGames-unread = Նոր նամակ
myGames-all = Ցույց տալ բոլորը ({ $count })
myGames-fewer = Ծալել
myGames-remove = Հանել ցանկից՝ { $game }
myGames-hidden = Թաքցված է մինչև ընկերոջ քայլը
myGames-removed = Հանված է
myGames-undo = Վերադարձնել

## Preferences

preferences-aimFirst = Նշան բռնել, հետո կրակել
preferences-aimHint = Ծովամարտում առաջին հպումը նշում է վանդակը, երկրորդը՝ կրակում։
preferences-pace = Բոտերի արագությունը

preferences-paces-slow = Դանդաղ
preferences-paces-normal = Սովորական
preferences-paces-fast = Արագ

preferences-theme = Տեսք

preferences-themes-auto = Ավտոմատ
preferences-themes-light = Բաց
preferences-themes-dark = Մուգ

## Notifications

push-obstacles-plainHttp = Ծանուցումներն անջատված են, քանի որ դիտարկիչները դրանք թույլ են տալիս միայն HTTPS-ով, իսկ այս կայքը HTTP-ով է։
push-obstacles-serverOff = Այս սերվերի տերն անջատել է ծանուցումները։
push-obstacles-inApp = Այս հավելվածի ներսի դիտարկիչը չի կարող ծանուցել։ Բացեք էջը Safari-ում և ծանուցումները միացրեք այնտեղ։
push-obstacles-homeScreen = iPhone-ը և iPad-ը ծանուցում են միայն գլխավոր էկրանից։ Սեղմեք Share, ապա «Add to Home Screen» և Չաուտարին բացեք այնտեղից։ Եթե խաղերը չկան, այստեղ ընտրեք «Ավելացնել սարք» և հղումը տեղադրեք այնտեղ՝ «Կոդ ունե՞ք» դաշտում։
push-obstacles-unsupported = Այս դիտարկիչը ծանուցումներ ցույց չի տալիս։ Եթե այն մեսենջերի ներսում է, շարունակեք ձեր սովորական դիտարկիչում։

push-instead = Քայլից հետո դուք և ձեր ընկերը կարող եք իրար ուղարկել այս հիշեցումը։
push-label = Հիշեցում
push-reminder = Քո հերթն է՝ { $link }

## About this site, reports and the password

about-name = Չաուտարին ծառի տակի քարե նստարանն է, որտեղ Նեպալում հանգստանում, հանդիպում և խաղում են։
about-runs = Այս կայքն աշխատում է Chautari-ով՝ ընկերների հետ խաղալու ազատ ծրագրով։ Այստեղ չկան հաշիվներ, գովազդ կամ հետևում։
about-contact = Ով է վարում կայքը
about-noContact = Կայքի վարողը կապի միջոց չի նշել։
about-kept = Ինչ է պահում սերվերը
about-matches = Խաղը կամ մրցաշարը՝ անուններով և զրույցով
about-invites = Հրավերը, որը ոչ ոք չի ընդունել
about-addresses = Ամեն խաղացողի ինտերնետային հասցեն, որպեսզի հնարավոր լինի արգելափակել կոպիտ այցելուին
about-handledReports = Խաղի մասին բողոքը՝ անուններով և զրույցով, այն քննելուց հետո
about-admin = Մուտք կայքի վարողի համար
about-backups = Ջնջված ամեն ինչ՝ ամենօրյա պահուստային պատճեններում
about-copies = Ժամկետը հաշվվում է վերջին փոփոխությունից, և սերվերի անջատված օրերը կարող են չհաշվվել։ Կայքի վարողը կարող է իր պահուստային պատճեններն ավելի երկար պահել։
about-forEver = Մինչև ջնջվելը
about-device = Երբ սկսում եք խաղալ, այս դիտարկիչը պահում է գաղտնի բանալի, իսկ դրա պատճենը՝ մեկ cookie-ում։ Այդ բանալով սերվերը պահում է ձեր անունը, ձեր խաղերի ցանկը, ինչ եք կարդացել ու լուծել, ձեր սարքերը և դրանց ծանուցումների հասցեները։ Այդ ամենը կարող եք ներբեռնել կամ ջնջել «Դուք և ձեր սարքերը» էջում։
about-who = Խաղը կարող է դիտել հղումն ունեցող ցանկացած մարդ։ Զրույցը տեսնում են միայն խաղացողները և կայքի վարողը։ Արգելափակված հասցեն պահվում է մինչև արգելքի ավարտը։
about-whoInTournament = Խաղի հղումը ցույց չի տալիս, թե որ մրցաշարից է այն։ Մրցաշարի հղումը կամ կոդն ունեցողը տեսնում է դրա բոլոր անուններն ու խաղերը։

report-explanation = Կայքի վարողը կտեսնի այս խաղի անունները, զրույցը և խաղացողների ինտերնետային հասցեները։ Մրցակիցը չի տեղեկացվի։
report-label = Ի՞նչ է պատահել (ըստ ցանկության)
report-send = Ուղարկել բողոքը
report-sent = Շնորհակալություն։ Բողոքն ուղարկված է։
report-apart = Այս դիտարկիչում այլևս չեք հանդիպի այս խաղացողին։

password-title = Պետք է գաղտնաբառ
password-explanation = Այս կայքում խաղ սկսելու համար գաղտնաբառ է պետք։ Ձեր հրավիրած ընկերներին այն պետք չէ։
password-label = Գաղտնաբառ
password-wrong = Գաղտնաբառը սխալ է։
password-send = Շարունակել

## Playing a stranger

strangers-looking = Մրցակից ենք փնտրում…
strangers-terms = Հիմա ուրիշ սպասող չկա։ Հաջորդ եկողը ձեզ հետ կխաղա մեկ սովորական պարտիա՝ ժամացույցով․ { $game }։
strangers-bot = Առայժմ խաղալ բոտի հետ
strangers-givesWay = Երբ մարդ գա, բոտը կզիջի տեղը։
strangers-stop = Դադարեցնել որոնումը
strangers-meanwhile = Խաղում եք բոտի հետ, մինչև մարդ գա։
strangers-found = Մրցակիցը գտնվեց։

strangers-name-label = Անուն անծանոթների համար (ըստ ցանկության)
strangers-name-use = Ընտրել այս անունը
strangers-name-drop = Խաղալ առանց անվան
strangers-name-none = Մրցակիցը անուն չի տեսնի։
strangers-name-shown = Մրցակիցը կտեսնի այս անունը՝ { $name }։

strangers-off-title = Այստեղ անծանոթների հետ չեն խաղում
strangers-off-text = Սերվերի տերն անջատել է դա։ Կարող եք ընկեր հրավիրել կամ խաղալ բոտի հետ։

strangers-allow-chat = Թույլատրել ազատ գրելը
strangers-allow-takeback = Թույլատրել քայլը հետ վերցնելը

strangers-takesBoth = Պետք է երկուսիդ համաձայնությունը։
strangers-allows = { $name }․ թույլատրում է։
strangers-notYet = { $name }․ դեռ չի թույլատրել։

## Joining with a code

code-title = Միանալ կոդով
code-unknown = Այս կոդով ազատ տեղ չկա։ Ստուգեք վեց լատինական տառերն ու թվերը։ Եթե ճիշտ են, տեղը զբաղված է, կամ մրցաշարն ավարտվել է։
code-tooMany = Այս ցանցից չափազանց շատ սխալ կոդեր են եկել։ Մի փոքր սպասեք կամ բացեք հղումը։

## Sharing a match that was played on a device

upload-explanation = Այս խաղը միայն այս սարքում է։ Կիսվելու համար ուղարկեք այն սերվեր՝ խաղացողների անուններով։ Հղումն ունեցող ամեն ոք կկարողանա դիտել այն։
upload-upload = Ուղարկել և ստանալ հղում
upload-unfinished = Այս խաղը միայն այս սարքում է։ Դրանով կարելի է կիսվել, երբ բոլոր պարտիաներն ավարտվեն։
upload-done = Այս հղումն ունեցող ամեն ոք կարող է դիտել խաղը։
upload-link = Վերադիտման հղումը

## Lessons and puzzles, in any game

exercise-feedback-wrong = Դա չէ։
exercise-feedback-right = Ճիշտ է։
exercise-feedback-solved = Կեցցե՛ք։

exercise-reveal = Ցույց տալ
exercise-skip = Բաց թողնել

exercise-lesson-step = Դաս, մաս { $number } / { $steps }
exercise-lesson-next = Հաջորդը
exercise-lesson-leave = Դուրս գալ դասից
exercise-lesson-finished = Դուք պատրաստ եք խաղալու

exercise-puzzles-daily = Օրվա խնդիրը
exercise-puzzles-dailyWaits = Այսօր նույնն է բոլորի համար։
exercise-puzzles-dailySolved = Լուծված է։ Վաղը նորը կլինի։
exercise-puzzles-numbered = Խնդիր { $number }
exercise-puzzles-theme = Թեմա
exercise-puzzles-anyTheme = Բոլորը
exercise-puzzles-difficulty = Բարդություն
exercise-puzzles-difficulties =
    Հեշտ
    Միջին
    Բարդ
exercise-puzzles-solved = Լուծված է՝ { $all }-ից { $solved }
exercise-puzzles-notCounted = Երեք սխալից կամ պատասխանը տեսնելուց հետո խնդիրը լուծված չի համարվում։
exercise-puzzles-start = Լուծել
exercise-puzzles-again = Նորից լուծել
exercise-toGroup = Դեպի խումբ
exercise-puzzles-next = Հաջորդը
exercise-puzzles-share = Կիսվել խնդրով
exercise-puzzles-link = Խնդրի հղումը
