## The rules page

bagh-rules-facts =
    Խաղացողներ | Երկու
    Պարագաներ | 25 կետով տախտակ, 4 վագր և 20 այծ
    Տևողություն | 10–20 րոպե մեկ պարտիային

bagh-rules-origin-title = Վագրի քայլը
bagh-rules-origin-text =
    Բագ Չալը ծագել է Նեպալում, և նրա անունը՝ बाघ चाल, նշանակում է «վագրի քայլ»։ Այն խաղում են արույրե տախտակների վրա կամ խճաքարերով՝ քարին փորագրված գծերի վրա։
    Կողմերը նման չեն։ Չորս վագրը որս են անում և հաղթում՝ հինգ այծ որսալով։ Քսան այծը ոչ ոքի չեն կարող որսալ և հաղթում են՝ վագրերին փակելով։

bagh-rules-board-title = Խաղատախտակը
bagh-rules-board-text =
    Խաղաքարերը կանգնում են գծերի հատման 25 կետերում՝ a1-ից e5, և շարժվում միայն գծերով։ Ուշադիր նայեք. անկյունագծեր ունի միայն ամեն երկրորդ կետը։
    Առաջինը խաղում են այծերը, հետո՝ հերթով։

bagh-rules-moving-title = Քայլերը
bagh-rules-moving-text =
    Սկզբում այծերը ձեռքում են։ Ամեն քայլին մեկը դրեք որևէ դատարկ կետում։ Միայն բոլոր քսանը դնելուց հետո այծը կարող է գծով անցնել հարևան դատարկ կետ։ Այծերը չեն ցատկում։
    Վագրը նույն կերպ քայլում է հենց սկզբից։ Կամ գծով ցատկում է մեկ հարևան այծի վրայով ուղիղ նրա հետևի դատարկ կետը և որսում այդ այծին։ Մեկ քայլին՝ մեկ ցատկ, և ցատկելը պարտադիր չէ։
    Հպեք խաղաքարին՝ նրա քայլերը տեսնելու համար, ապա կետին, կամ քաշեք այն։ Ստեղնաշարով կետն ընտրում են սլաքներով, իսկ Enter-ը փոխարինում է հպմանը։

bagh-rules-ending-title = Հաղթանակ
bagh-rules-ending-text = Վագրերը հաղթում են հինգերորդ այծին որսալով։ Այծերը հաղթում են, հենց որ ոչ մի վագր չի կարող քայլել կամ ցատկել, նույնիսկ եթե ձեռքում դեռ այծեր կան։

bagh-rules-repetition-title = Առանց անվերջ խաղերի
bagh-rules-repetition-text =
    Վերջին այծը դնելուց հետո ավանդական կանոնն արգելում է նախկին դիրքը վերադարձնող քայլը։ Տախտակի վրա այդպիսի քայլը ջնջված է երևում։
    Կարող եք նաև թույլատրել այդ քայլերը։ Այդ դեպքում նույն դիրքը երրորդ անգամ առաջանալիս պարտիան ոչ-ոքի է։

bagh-rules-matches-title = Խաղեր
bagh-rules-matches-text =
    Խաղն ունի 1-ից 5 պարտիա, և բոլորն էլ խաղացվում են։ Ամեն պարտիայում խաղացողները փոխում են կողմերը, իսկ խաղը շահում է ավելի շատ պարտիա հաղթողը։ Պարտիայում կարելի է հանձնվել։
    Խաղացեք բոտի, ձեր կողքին նստածի կամ հղումով՝ ընկերոջ հետ, կամ դիտեք երկու բոտի խաղը։

bagh-rules-settings-title = Կարգավորումներ
bagh-rules-settings-head =
    Կարգավորում
    Լռելյայն
    Այլ տարբերակներ

bagh-rules-advice-title = Խորհուրդներ
bagh-rules-advice-points =
    Այծերին. սկսեք եզրից, որտեղ ձեր վրայով ցատկելը դժվար է, և մեկ հոտով առաջացեք դեպի կենտրոն։
    Այծերին. ամեն քայլից առաջ նայեք վագրի կողքին կանգնած ամեն այծի հետևի կետին։
    Այծերին. շրջափակեք մեկ-երկու դատարկ կետ, ուր վագրը չի հասնի։ Բոլորին դնելուց հետո պահեստային քայլեր են պետք գալու։
    Վագրերին. մնացեք իրարից հեռու և անկյունագծերով կետերում, որտեղ ավելի շատ տեղ կա։
    Վագրերին. սպառնացեք միանգամից երկու այծի։ Միայն մեկին կհաջողվի փրկել։

bagh-rules-ours-title = Մեր կանոնները
bagh-rules-ours-lead = Ավանդույթը որոշ հարցեր բաց է թողնում։ Սրանք մեր որոշումներն են։
bagh-rules-ours-points =
    Քայլ չունեցող այծերը պարտվում են։
    Դիրքը խաղաքարերի դասավորությունն է և քայլի հերթը։ Հաշվվում են վերջին այծը դնելուց ի վեր բոլոր դիրքերը։
    Կողմը, որի բոլոր քայլերն արգելված են կրկնության կանոնով, պարտվում է։
    Երրորդ կրկնության դեպքում ոչ-ոքիի տարբերակը։
    Ոչ-ոքի է լինում նաև համաձայնությամբ կամ 200 անընդմեջ քայլից հետո (100-ական), եթե այծ չի դրվել կամ որսվել։ Հաղթող քայլը գերակա է ցանկացած ոչ-ոքիից։
    2 և 4 պարտիայով խաղերը, որպեսզի երկուսն էլ հավասար խաղան ամեն կողմով։
    Եթե ժամացույց է դրված, ժամանակը սպառած խաղացողը պարտվում է պարտիայում։

bagh-rules-glossary-title = Բառարան
bagh-rules-glossary-terms =
    Կետ | Գծերի հատման տեղը, որը կոչվում է սյունակով և տողով։
    Ձեռքում | Դեռ չդրված այծերը։
    Քայլ | Գծով անցում հարևան կետ։
    Որս | Վագրի ցատկն այծի վրայով, որը հանվում է տախտակից։
    Փակված | Վագր, որը չի կարող ո՛չ քայլել, ո՛չ ցատկել։

bagh-rules-captions-start = Սկզբում ամեն անկյունում մեկ վագր է։
bagh-rules-captions-step = Քայլ։ b3-ով անկյունագիծ չի անցնում, ուստի վագրը չորս ուղի ունի։
bagh-rules-captions-jump = a1-ից c3 ցատկով որսվում է b2-ի այծը։
bagh-rules-captions-trap = Թակարդ։ a1-ի վագրի կողքին այծեր են, և ամեն մեկի հետևում՝ ևս մեկը։

## The lesson and puzzles

bagh-learn-steps-place-title = Այծերը գալիս են մեկ-մեկ
bagh-learn-steps-place-text = Չորս վագր՝ քսան այծի դեմ։ Այծերը սկզբում տախտակից դուրս են։ Այծ դնելու համար հպեք դատարկ կետին։
bagh-learn-steps-place-moral = Ամեն քայլին դրվում է մեկ այծ։ Մինչև բոլոր քսանը չդրվեն, այծերը չեն քայլում։
bagh-learn-steps-step-title = Վագրերը քայլում են գծերով
bagh-learn-steps-step-text = Հիմա խաղացեք վագրերով։ Հպեք մեկին, ապա հարևան կետին։
bagh-learn-steps-step-moral = Մեկ քայլ՝ գծի երկայնքով։ Անկյունագծեր ունեն ոչ բոլոր կետերը։
bagh-learn-steps-jump-title = Վագրը որսում է ցատկով
bagh-learn-steps-jump-text = Վագրը ցատկում է հարևան այծի վրայով՝ ուղիղ հետևի դատարկ կետը։ Որսացեք այծին։
bagh-learn-steps-jump-moral = Մեկ քայլում՝ մեկ այծ, և որսալը պարտադիր չէ։ Այծերը չեն ցատկում։
bagh-learn-steps-block-title = Փրկեք այծին
bagh-learn-steps-block-text = c1-ի վագրը պատրաստվում է որսալ c2-ի այծին։ Այծ դրեք այնտեղ, ուր նա կիջներ։
bagh-learn-steps-block-moral = Եթե այծի հետևում դատարկ կետ չկա, ցատկ չկա։ Միասին այծերն ապահով են։
bagh-learn-steps-edge-title = Սկսեք եզրից
bagh-learn-steps-edge-text = Վագրը տախտակից դուրս չի ցատկում։ Առաջին այծը դրեք որևէ եզրի մեջտեղում։
bagh-learn-steps-edge-moral = Այնտեղ նրան կարելի է որսալ միայն եզրի երկայնքով։ Հոտն աճեցրեք եզրերից դեպի ներս։
bagh-learn-steps-fork-title = Հինգ այծը հաղթանակ է
bagh-learn-steps-fork-text = Վագրերին պետք է ևս մեկ այծ։ Սպառնացեք միանգամից երկուսին, ապա որսացեք մեկին։
bagh-learn-steps-fork-moral = Այծերը կարող էին փրկել միայն մեկին։ Հինգերորդ որսով վագրերը հաղթում են։
bagh-learn-steps-trap-title = Փակեք վագրին
bagh-learn-steps-trap-text = a1-ի վագրին մնացել է մեկ քայլ՝ ցատկ։ Այծ դրեք այնպես, որ փակեք նրան։
bagh-learn-steps-trap-moral = Նա չի կարող ո՛չ քայլել, ո՛չ ցատկել, քանի դեռ այդ այծերն իրենց տեղում են։
bagh-learn-steps-win-title = Փակեք չորսին և հաղթեք
bagh-learn-steps-win-text = Բոլոր այծերը դրված են և արդեն քայլում են։ c1 տարեք այն այծին, որի տեղը վագրը չի հասնի։
bagh-learn-steps-win-moral = Ոչ մի վագր քայլ չունի, ուստի այծերը հաղթում են։

bagh-learn-themes-trap = Փակել վագրերին
bagh-learn-themes-save = Փրկել այծին
bagh-learn-themes-capture = Որսալ այծ

bagh-learn-youPlay-goats = Դուք խաղում եք այծերով։
bagh-learn-youPlay-tigers = Դուք խաղում եք վագրերով։

bagh-learn-find-trap = Փակեք չորս վագրին { $moves } քայլով։
bagh-learn-find-capture = Որսացեք այծ { $moves } քայլով, ինչ էլ անեն այծերը։
bagh-learn-find-save = Միայն մեկ քայլն է փրկում բոլոր այծերին վագրերի հաջորդ երեք քայլի ընթացքում։ Գտեք այն։

bagh-learn-reached-win-goats = Լավագույն խաղի դեպքում այժմ հաղթում են այծերը։
bagh-learn-reached-win-tigers = Լավագույն խաղի դեպքում այժմ հաղթում են վագրերը։
bagh-learn-reached-draw-goats = Այծերը պահում են ոչ-ոքին։
bagh-learn-reached-draw-tigers = Վագրերը պահում են ոչ-ոքին։

bagh-learn-goOn = Գտեք հաջորդ քայլը։
bagh-learn-forced = Այժմ վագրերն անխուսափելիորեն այծ են որսում։
bagh-learn-punished = { $tiger }-ի վագրը որսում է { $goat }-ի այծին։
bagh-learn-missed-capture = Այժմ այծ որսալ չեք հասցնի։
bagh-learn-missed-trap = Այժմ վագրերին փակել չեք հասցնի։
bagh-learn-missed-shut = Այդ վագրը դեռ ազատ է։
bagh-learn-missed-yard = Դուք նոր կետ չշրջափակեցիք։
bagh-learn-worse-goats = Լավագույն խաղի դեպքում այժմ հաղթում են այծերը։
bagh-learn-worse-tigers = Լավագույն խաղի դեպքում այժմ հաղթում են վագրերը։
bagh-learn-worse-draw = Լավագույն խաղի դեպքում այժմ միայն ոչ-ոքի է։
bagh-learn-worse-unknown = Ավելի լավ քայլ ունեիք։
bagh-learn-answer = Խաղացեք { $move }։

## The review

bagh-coach-noMoments = Մարզիչն այս պարտիայում սխալ չգտավ։
bagh-coach-noneOfYours = Մարզիչը ձեր քայլերում սխալ չգտավ։
bagh-coach-gifts = Զուր տրված այծեր
bagh-coach-tryAgain = Նորից փորձել այստեղից

bagh-coach-why-capture = Այժմ { $tiger }-ի վագրը որսում է { $goat }-ի այծին։
bagh-coach-why-forced_capture = Այժմ վագրերն անխուսափելիորեն այծ են որսում { $goat }-ում։
bagh-coach-why-missed_capture = { $tiger }-ի վագրը կարող էր որսալ { $goat }-ի այծին։
bagh-coach-why-missed_threat = Վագրերը կարող էին անխուսափելիորեն այծ որսալ։
bagh-coach-why-trapped =
    { $count ->
        [1] Այժմ այծերը կարող են փակել { $tigers } վագրին։
       *[other] Այժմ այծերը կարող են փակել { $tigers } վագրերին։
    }
bagh-coach-why-missed_trap = Այծերը կարող էին փակել չորս վագրին էլ։

bagh-coach-otherTurns = Մյուս շրջադարձային պահերը
bagh-coach-start = Սկիզբ
bagh-coach-move = Քայլ { $number }՝ { $move }
bagh-coach-played = Խաղացվեց՝ { $move }
bagh-coach-better = Ավելի լավ՝ { $move }

bagh-coach-exact-kind-slip = Զուր տրված այծ
bagh-coach-exact-kind-win_to_draw = Բաց թողած հաղթանակ
bagh-coach-exact-kind-draw_to_loss = Բաց թողած ոչ-ոքի
bagh-coach-exact-kind-win_to_loss = Շահածը՝ տանուլ
bagh-coach-exact-verdict-slip = Այս քայլն այծ տվեց, բայց արդյունքը չփոխեց։
bagh-coach-exact-verdict-slipWhenLost = Այս քայլն այծ տվեց արդեն տանուլ տված դիրքում։
bagh-coach-exact-verdict-win_to_draw = Այս քայլը հաղթանակը դարձրեց ոչ-ոքի։
bagh-coach-exact-verdict-draw_to_loss = Այս քայլը ոչ-ոքին դարձրեց պարտություն։
bagh-coach-exact-verdict-win_to_loss = Այս քայլը հաղթանակը դարձրեց պարտություն։
bagh-coach-exact-betterWas = Ավելի լավ էր { $move }։
bagh-coach-exact-standing-goats = Այստեղից լավագույն խաղի դեպքում հաղթում են այծերը։
bagh-coach-exact-standing-tigers = Այստեղից լավագույն խաղի դեպքում հաղթում են վագրերը։
bagh-coach-exact-standing-neither = Այստեղից լավագույն խաղի դեպքում ոչ-ոքի է։
bagh-coach-exact-basis = Ճշգրիտ է. հաշվարկված է մինչև խաղի վերջը։

bagh-coach-estimate-kind-slip = Զուր տրված այծ
bagh-coach-estimate-kind-win_to_draw = Գուցե բաց թողած հաղթանակ
bagh-coach-estimate-kind-draw_to_loss = Գուցե պարտվող քայլ
bagh-coach-estimate-kind-win_to_loss = Գուցե շահածը՝ տանուլ
bagh-coach-estimate-verdict-slip = Այս քայլն այծ տվեց, բայց կարծես արդյունքը չփոխեց։
bagh-coach-estimate-verdict-slipWhenLost = Այս քայլն այծ տվեց մի դիրքում, որը կարծես արդեն տանուլ էր տրված։
bagh-coach-estimate-verdict-win_to_draw = Գուցե այս քայլով հաղթանակը բաց թողնվեց։
bagh-coach-estimate-verdict-draw_to_loss = Գուցե այս քայլը տանում էր պարտության։
bagh-coach-estimate-verdict-win_to_loss = Գուցե այս քայլը հաղթանակը դարձրեց պարտություն։
bagh-coach-estimate-betterWas = Թվում է՝ ավելի լավ էր { $move }։
bagh-coach-estimate-standing-goats = Այժմ կարծես հաղթում են այծերը։
bagh-coach-estimate-standing-tigers = Այժմ կարծես հաղթում են վագրերը։
bagh-coach-estimate-standing-neither = Կարծես ոչ մի կողմ վճռական առավելություն չունի։
bagh-coach-estimate-basis = Գնահատական է՝ մի քանի քայլ առաջ նայելով։
bagh-coach-rough = Սա միայն մոտավոր գնահատական է, քանի որ մարզիչը դեռ ամբողջությամբ չի ներբեռնվել այս սարքում։ Նորից բացեք, երբ կապը լավ լինի։

bagh-coach-graph = Ով ուներ առավելություն
bagh-coach-graphLabel = Առավելության գծապատկերն ամեն քայլից հետո
bagh-coach-graphKey = Հոծ գիծը ճշգրիտ է, ընդհատը՝ գնահատական։ Կետերը շրջադարձային պահերն են։

## The analysis board

bagh-study-welcome = Խաղացեք ցանկացած կողմով և փորձեք ցանկացած քայլ։

bagh-study-toMove-goats = Այծերի քայլն է
bagh-study-toMove-tigers = Վագրերի քայլն է

bagh-study-exact-goats = Այծերի դիրքը շահած է
bagh-study-exact-tigers = Վագրերի դիրքը շահած է
bagh-study-exact-draw = Ճիշտ խաղով՝ ոչ-ոքի

bagh-study-estimate-goats = Կարծես հաղթում են այծերը
bagh-study-estimate-tigers = Կարծես հաղթում են վագրերը
bagh-study-estimate-draw = Կարծես ոչ-ոքի է

bagh-study-ended-goats = Այծերը հաղթեցին
bagh-study-ended-tigers = Վագրերը հաղթեցին
bagh-study-ended-draw = Ոչ-ոքի

bagh-study-marks = Գնահատել ամեն քայլը

bagh-study-results-win = Հաղթող քայլեր
bagh-study-results-draw = Ոչ-ոքի տանող քայլեր
bagh-study-results-loss = Պարտվող քայլեր

bagh-study-basis-exactForbid = Ճշգրիտ է. հաշվարկված է մինչև խաղի վերջը։ Դիրքը կրկնելն արգելված է։
bagh-study-basis-exact = Ճշգրիտ է. հաշվարկված է մինչև խաղի վերջը։ Դիրքի կրկնությունը ոչ-ոքի է։
bagh-study-basis-estimate = Գնահատական է՝ մի քանի քայլ առաջ նայելով։

bagh-study-noAnalysis = Այս դիրքը հիմա հնարավոր չէ գնահատել։
bagh-study-noMoves = Այստեղ կերևան ձեր քայլերը։ Տարբերակի համար հետ գնացեք և այլ քայլ արեք։
bagh-study-variation = Տարբերակ
bagh-study-cut = Ջնջել այս քայլից
bagh-study-promote = Դարձնել գլխավոր
bagh-study-undo = Հետարկել
bagh-study-playFromHere = Խաղալ այստեղից

bagh-study-editor-title = Փոխել դիրքը
bagh-study-editor-piece = Դնելու կամ հանելու համար հպեք կետին
bagh-study-editor-toMove = Ում քայլն է
bagh-study-editor-captured = Որսված
bagh-study-editor-counts =
    0
    1
    2
    3
    4
bagh-study-editor-reset = Սկիզբ
bagh-study-editor-done = Պատրաստ

bagh-study-open-title = Բացել պարտիա
bagh-study-open-paste = Տեղադրեք պարտիա կամ դիրք
bagh-study-open-notations = PGN, FEN, BFEN, OBX, Chautari-ի գրառում կամ քայլեր, օրինակ՝ c3 a1-b2։
bagh-study-open-which = Այստեղ մի քանի պարտիա կա։ Ո՞րը բացել։
bagh-study-open-file = Ընտրել ֆայլ
bagh-study-open-action = Բացել
bagh-study-open-badFile = Այդ ֆայլը չի կարդացվում։
bagh-study-open-notUtf8 = Այդ ֆայլը UTF-8 տեքստ չէ։ Բացեք այն տեքստային խմբագրիչով, օրինակ՝ Notepad-ով, սեղմեք Save as և ընտրեք UTF-8 կոդավորումը։
bagh-study-open-unreadable = սխալ ունի
bagh-study-open-position = դիրք
bagh-study-open-moves = { $count } քայլ

bagh-study-share-title = Կիսվել և պահել
bagh-study-share-link = Այս դիրքի հղումը
bagh-study-share-pgn = Պարտիան՝ PGN
bagh-study-share-copy = Պատճենել PGN-ը
bagh-study-share-download = Ներբեռնել

bagh-study-badMove = Քայլ { $number }, «{ $move }»։
bagh-study-badLine = { $number ->
    [0] Տող { $line }, «{ $text }»։
   *[other] Տող { $line }, քայլ { $number }, «{ $text }»։
}

bagh-study-problems-empty = Այդտեղ պարտիա կամ դիրք չկա։
bagh-study-problems-unreadable_move = Դա չի կարդացվում որպես քայլ։
bagh-study-problems-unreadable_position = Դա չի կարդացվում որպես դիրք։
bagh-study-problems-four_tigers = Պետք է լինի ճիշտ չորս վագր։
bagh-study-problems-too_many_goats = Այծերն ընդհանուր քսանից շատ են։
bagh-study-problems-too_many_captured = Որսված այծերը չեն կարող հինգից շատ լինել։
bagh-study-problems-too_long = Սա չափազանց երկար է մեկ պարտիայի համար։
bagh-study-problems-game_over = Պարտիան արդեն ավարտվել էր։
bagh-study-problems-out_of_turn = Մյուս կողմի քայլն է։ Գուցե սրանից առաջ մի քայլ բաց է թողնված։
bagh-study-problems-wrong_capture = Այդ քայլը չի որսում այնպես, ինչպես գրված է։
bagh-study-problems-unclosed = Այս փակագիծը փակված չէ։
bagh-study-problems-unknown_notation = Նշեք, թե ում քայլն է և քանի այծ կա ձեռքում, հայտնի ձևով, օրինակ՝ B3B/5/5/5/B3B G 0 կամ T3T/5/5/5/T3T g 20 0։
bagh-study-problems-not_twenty_goats = Տախտակի, ձեռքի և որսված այծերը միասին քսան չեն։
bagh-study-problems-unreadable_json = Այդ գրառումը կիսատ է կամ վնասված։
bagh-study-problems-other_game = Դա ուրիշ խաղի գրառում է, ոչ թե Բագ Չալի։
bagh-study-problems-too_large = Դա 2 ՄԲ-ից մեծ է։ Բաժանեք ավելի փոքր ֆայլերի։
bagh-study-problems-too_many_games = Այդտեղ 10 000-ից շատ պարտիա կա։ Բաժանեք ավելի փոքր ֆայլերի։
