group-new-title = Ստեղծել խումբ
group-new-intro = Մեկ հղում, որով խաղում է ընտանիքը, խմբակը կամ դասարանը, և աղյուսակ՝ ով է առջևում։
group-new-name = Խմբի անունը
group-new-example = Կիրակնօրյա ակումբ
group-new-you = Ձեր անունը, եթե դուք էլ եք խաղում
group-new-class = Սա իմ աշակերտների դասարանն է
group-new-classHint = Զրույցն անջատված է, և կարող եք ամեն աշակերտի համար քարտ տպել։
group-new-action = Ստեղծել խումբը
group-new-once = Միայն մե՞կ անգամվա համար

group-after-intro = Նորից խաղացեք առանց հղում ուղարկելու և տեսեք, թե ով է առջևում։
group-after-sent = { DEFINITE($name) } հրավեր ստացավ այս խաղի զրույցում։

group-outside-about = Այստեղ անդամներն իրար խաղի են կանչում և աղյուսակ վարում։ Ձեր անունն այնտեղ տեսնում են միայն նրանք։
group-outside-gone = Դուք այլևս այս խմբում չեք։
group-outside-again = Նորից միանալ
group-outside-wrongLink = Այդ անձնական հղումն այլևս չի գործում։ Կազմակերպչից նորը խնդրեք։
group-outside-before = Արդեն անդա՞մ եք այլ սարքում
group-join-taken = Այդ անունով անդամ արդեն կա։ Եթե դուք եք, ավելացրեք այս սարքն այն սարքից, որով միացել եք, կամ կազմակերպչից քարտ խնդրեք։ Եթե ոչ, ավելացրեք ազգանվան առաջին տառը։
group-join-too = Նաև խաղալ այս խմբում

group-missing-title = Այս խումբը չկա
group-missing-text = Գուցե կազմակերպիչը ջնջել է այն, կամ հղումը կիսատ է։ Ձեր խաղերը մնում են ձեզ։

group-size =
    { $count ->
        [0] Դեռ անդամ չկա
       *[other] { $count } անդամ
    }
group-othersHere = հիմա այստեղ՝ { $count }
group-organiser = Կազմակերպիչ
group-former = Նախկին անդամ
group-invite = Հրավիրել
group-gather = Ուղարկեք հղումը մյուսներին կամ տվեք սկանավորեն։ Այսուհետ սա խմբի հղումն է։
group-closed = Ոչ ոք չի կարող միանալ, մինչև կազմակերպիչը չթույլատրի խմբի ընտրացանկում։
group-all = Ցույց տալ բոլորը ({ $count })
group-fewer = Ծալել
group-live = Առցանց, { $clock }
group-noClock = Առանց ժամացույցի
group-noticesNo = Ծանուցում պետք չէ

## Challenges

group-bench-title = Կանչել խաղի
group-bench-anyone = Որևէ մեկին
group-bench-find = Գտնել անդամին
group-bench-nobody = Այդ անունով ոչ ոք չկա։
group-bench-more = Եվս { $count } հոգի․ փնտրեք անունով։

group-challenge-title = Կանչել խաղի՝ { $name }
group-challenge-open = Կանչել որևէ մեկին
group-challenge-first = Ձեզ հետ կխաղա առաջին համաձայնողը։
group-challenge-here = Հիմա այստեղ է։
group-challenge-away = Հիմա այստեղ չէ, մարտահրավերը կսպասի։
group-challenge-live = Խաղալ հիմա
group-challenge-slow = Օրը մեկ քայլ
group-challenge-slowHint = Ամեն մեկը խաղում է, երբ ժամանակ ունի
group-challenge-more = Ժամացույց և կանոններ
group-challenge-clock = Ժամացույց՝ հիմա խաղալու համար

group-pending = Ձեր մարտահրավերներն ու խաղերը
group-challenges-toYou = { DEFINITE($name) } ձեզ խաղի է կանչում
group-challenges-open = { DEFINITE($name) } մրցակից է փնտրում
group-challenges-own = Ձեր մարտահրավերը՝ { $name }
group-challenges-ownOpen = Ձեր բաց մարտահրավերը
group-challenges-others = Մարտահրավեր՝ { $one } → { $other }
group-withdraw = Չեղարկել մարտահրավերը
group-notNow = Հիմա ոչ
group-toStart = Կարելի է սկսել
group-yourMove = Ձեր հերթն է
group-theirMove = Մրցակցի հերթն է

group-awaiting-named = Սպասում ենք, որ { DEFINITE($name) } պատասխանի
group-awaiting-sent = Մարտահրավերն ուղարկված է
group-awaiting-live = Այն գործում է մեկ ժամ։ Ժամացույցը կմիանա, երբ երկուսդ էլ այստեղ լինեք։
group-awaiting-slow = Այն գործում է մեկ շաբաթ, այստեղ սպասել պետք չէ։

group-unanswered-declined = { DEFINITE($name) } մերժեց ձեր մարտահրավերը
group-unanswered-declinedUnnamed = Ձեր մարտահրավերը մերժվեց
group-unanswered-lapsed = Ձեր մարտահրավերին ժամանակին չպատասխանեցին
group-gone-own = Խաղ չի եղել, և ոչինչ չի հաշվվում։
group-gone-title = Այս մարտահրավերն այլևս չկա
group-gone-text = Այն չեղարկվել է, մերժվել, կամ ժամկետն անցել է։
group-notYours-title = Այս մարտահրավերն ուրիշի համար է
group-notYours-text = Այն արվել է խմբում։ Եթե ձեզ համար է, բացեք այն սարքում, որով միացել եք այդ խմբին։

## Games and the table

group-inPlay = Ընթացքի մեջ
group-recent = Վերջին խաղերը
group-versus = { $one } և { $other }
group-beat = Հաղթող՝ { $one }, մրցակից՝ { $other }
group-drew = { $one } և { $other }՝ ոչ-ոքի
group-inPerson = դեմ առ դեմ

group-table = Աղյուսակ
group-members = Անդամներ
group-period = Ժամանակահատված
group-periods-month = Այս ամիս
group-periods-year = Այս տարի
group-periods-all = Ամբողջը
group-rating = Վարկանիշ
group-results-won = Հաղթանակ
group-results-drawn = Ոչ-ոքի
group-results-lost = Պարտություն
group-letters-won = Հ
group-letters-drawn = Ո
group-letters-lost = Պ
group-noResults = Աղյուսակը կհայտնվի առաջին ավարտված խաղից հետո։
group-provisional = «?» նշանով վարկանիշը հաշվված է ընդամենը մի քանի խաղով։
group-ratingsHidden = Վարկանիշները տեսնում են միայն կազմակերպիչները։

group-member-gone = Այս անդամն այլևս խմբում չէ
group-member-noGames = Ավարտված խաղ դեռ չկա։
group-member-chart = Ինչպես է փոխվել վարկանիշը
group-member-against = Հաշիվը մրցակիցների հետ
group-member-games = Խաղեր
group-member-gamesWith = Խաղեր, մրցակից՝ { $name }
group-member-earlier = Ավելի վաղ խաղերը

## In charge

group-settings-title = Խմբի ընտրացանկ
group-settings-open = Ընդունել նոր անդամներ
group-settings-ratings = Ցույց տալ վարկանիշները
group-settings-chat = Զրույց խաղերում
group-settings-delete-action = Ջնջել խումբը
group-settings-delete-question = Ընդմի՞շտ ջնջել խումբը
group-settings-delete-consequence = Անդամների ցանկը, աղյուսակն ու հղումը կվերանան բոլորի համար։ Ամեն խաղ կմնա իր երկու խաղացողին։ Աշակերտական քարտերն այլևս չեն գործի։ Սա հնարավոր չէ հետարկել։

group-organisers-title = Եվս մեկ կազմակերպիչ
group-organisers-how = Անդամ ընտրելու համար սեղմեք նրա անունն աղյուսակում, ապա՝ մատիտը։ Եթե նա դեռ խմբում չէ, գրեք նրա անունը։
group-organisers-link = Ստեղծել հղում
group-organisers-linkHint = Այս հղումը բացողը կարող է վարել խումբը։ Ուրիշ ոչ ոքի մի՛ տվեք։ Նա կարող է նաև ջնջել խումբը։

group-manage-appoint-action = Դարձնել կազմակերպիչ
group-manage-appoint-question = { DEFINITE($name) } դառնա՞ կազմակերպիչ
group-manage-appoint-consequence = Նա կկարողանա վերանվանել և հեռացնել անդամներին, փոխել կարգավորումները և ջնջել խումբը։
group-manage-dismiss-action = Հանել կազմակերպիչներից
group-manage-dismiss-question = { DEFINITE($name) } այլևս չլինի՞ կազմակերպիչ
group-manage-dismiss-consequence = Նա կմնա խմբի անդամ։
group-manage-remove-action = Հեռացնել խմբից
group-manage-remove-question = { $name }․ հեռացնե՞լ խմբից
group-manage-remove-consequence = Նրա անունը կջնջվի, իսկ ընթացիկ խաղերը կդադարեն։ Մրցակիցների արդյունքները կմնան։ Եթե նա աշակերտական քարտ ունի, այն այլևս չի գործի։ Որ նա նորից չմիանա, խմբի ընտրացանկում անջատեք նոր անդամների ընդունումը։ Մրցաշարի ընթացիկ խաղը կհամարվի նրա պարտությունը։

group-leave-action = Լքել խումբը
group-leave-question = Լքե՞լ խումբը
group-leave-consequence = Դուք կհանվեք աղյուսակից և կպարտվեք ընթացիկ խաղերում։
group-leave-founder = Դուք կմնաք խմբի կազմակերպիչը։
group-leave-erase = Անունս հանել նաև իմ խաղերից
group-leave-kept = Եթե նորից միանաք, ձեր արդյունքները կվերադառնան։
group-leave-erased = Եթե նորից միանաք, կսկսեք զրոյից։

group-refusals-title_blank = Խմբին անուն տվեք։
group-refusals-entry_closed = Խումբը հիմա նոր անդամներ չի ընդունում։ Ձեզ կարող է ընդունել կազմակերպիչը։
group-refusals-group_full = Խմբում տեղ չկա։ Կազմակերպիչը կարող է տեղ ազատել կամ նոր խումբ ստեղծել։
group-refusals-no_such_member = Նա այլևս խմբում չէ։
group-refusals-too_many_challenges = Չափից շատ մարտահրավեր է սպասում։ Չեղարկեք ձերոնցից մի քանիսը կամ փորձեք ավելի ուշ։
group-refusals-too_many_assignments = Առաջադրանքներն արդեն չափից շատ են։ Նախ մեկը հանեք խմբի էջից։
group-refusals-tournament_full = Այդ մրցաշարում տեղ չկա։
group-refusals-room_full = Ուրիշը ձեզնից շուտ ընդունեց։
group-refusals-not_found = Դա այլևս չկա։
group-refusals-bad_token = Այս խմբում այլևս չեք կարող դա անել։
