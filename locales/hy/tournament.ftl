tournament-formats-swiss = Շվեյցարական
tournament-formats-arena = Արենա
tournament-formats-knockout = Օլիմպիական
tournament-formats-round_robin = Շրջանաձև

tournament-hints-swiss = Բոլորը խաղում են ամեն տուրում՝ հավասար միավոր ունեցող մրցակցի հետ։
tournament-hints-arena = Ով ավարտում է, նոր մրցակից է ստանում, մինչև ժամանակը սպառվի։ Վերջին պարտիաները խաղացվում են մինչև վերջ։
tournament-hints-knockout = Պարտվողը դուրս է մնում։ Ոչ-ոքին վերախաղարկվում է՝ կողմերը փոխելով, իսկ երկրորդից հետո որոշում է վիճակը։
tournament-hints-round_robin = Բոլորը խաղում են բոլորի հետ։ Առավելագույնը 20 խաղացող։

tournament-form-heading = Անցկացնել մրցաշար
tournament-form-intro = Կստանաք հղում, QR կոդ և կոդ՝ պրոյեկտորի համար։ Խաղացողները միայն անուն են գրում։ Ինքներդ կարող եք չխաղալ։
tournament-form-inGroup = «{ $title }» խմբի անդամների համար։ Մրցաշարը կերևա խմբի էջում, իսկ պարտիաները կհաշվվեն խմբի աղյուսակում։
tournament-form-format = Համակարգ
tournament-form-title = Անվանում (ըստ ցանկության)
tournament-form-rounds = Տուրեր
tournament-form-minutes = Րոպե
tournament-form-more = Կանոններ, դադար և զրույց
tournament-form-rest = Դադար պարտիաների միջև
tournament-form-chat = Թույլատրել զրույցը
tournament-form-create = Ստեղծել մրցաշարը
tournament-form-way = Ինչպես է անցկացվում
tournament-form-twice = Երկուական պարտիա՝ կողմերը փոխելով

tournament-ways-live = Առցանց
tournament-ways-slow = Օրերով
tournament-ways-inPerson = Դեմ առ դեմ
tournament-wayHints-slow = Խաղացողները քայլ են անում, երբ ժամանակ ունեն։ Տուրը սպասում է իր բոլոր պարտիաներին։
tournament-wayHints-inPerson = Իսկական տախտակներով կամ ընդհանուր սարքերով։ Դուք տեղադրում եք անունները և գրանցում ամեն արդյունքը։
tournament-wayHints-members = Իսկական տախտակներով կամ ընդհանուր սարքերով։ Դուք գրանցում եք ամեն արդյունքը։

tournament-missing-title = Այս մրցաշարը չկա
tournament-missing-text = Գուցե հղումը կիսատ է, կամ մրցաշարի ժամկետն անցել է։ Կազմակերպչից նորից խնդրեք հղումը։

tournament-wrongToken = Այդ անձնական հղումն այլևս չի գործում։ Կազմակերպիչը կարող է նորը տալ։

tournament-progress-open = Սպասում ենք մեկնարկին
tournament-progress-over = Ավարտված է
tournament-progress-round = Տուր { $round } / { $rounds }
tournament-progress-inPlay = Ընթանում է { $count } պարտիա
tournament-progress-left = Մնաց
tournament-progress-next = Մինչև նոր պարտիաները՝
tournament-progress-lastGames = Ժամանակը սպառվեց
tournament-progress-stalled = Սպասում ենք երկու պատրաստ խաղացողի
tournament-progress-paused = Սպասում ենք վերադարձին՝ { $names }
tournament-progress-waitingFor = Սպասում ենք՝ { $names }
tournament-progress-byHand = Հաջորդ պարտիաները սկսում է կազմակերպիչը
tournament-progress-finishing = Սրանք վերջին պարտիաներն են

tournament-join-members = Սա խմբի մրցաշար է։ Միանալ կարող են նրա անդամները։
tournament-join-inGroup = Խաղալու համար բացեք ձեր խմբի էջը և սեղմեք «Միանալ»։
tournament-join-too = Նաև մասնակցել

tournament-place-standing = Տեղ՝ { $rank } / { $players } · Միավոր՝ { $points }
tournament-place-entered = Դուք գրանցված եք։ Էջը բաց պահեք․ այն ձեզ կտանի ձեր պարտիային։
tournament-place-waiting = Էջը բաց պահեք․ այն ձեզ կտանի հաջորդ պարտիային։
tournament-place-bye = Այս տուրում ազատ եք և ստանում եք մեկ միավոր։ Էջը բաց պահեք։
tournament-place-playing = Ձեր պարտիան սկսվեց։
tournament-place-paused = Դուք դադարի մեջ եք և պարտիա չեք ստանա, մինչև չվերադառնաք։
tournament-place-out = Դուք դուրս մնացիք։ Կարող եք դիտել շարունակությունը։
tournament-place-left = Դուք լքել եք մրցաշարը։ Կարող եք դիտել։
tournament-place-removed = Կազմակերպիչը ձեզ հեռացրել է։ Կարող եք դիտել։
tournament-place-over = Շնորհակալություն խաղի համար։
tournament-place-toGame = Դեպի ձեր պարտիան
tournament-place-pause = Դադար
tournament-place-resume = Վերադարձա
tournament-place-later = Դուք գրանցված եք։ Ձեր հաջորդ պարտիան կերևա այստեղ։
tournament-place-table = Սեղան { $table }, մրցակից՝ { $name }։ Ձեր կողմը՝ { $side }։
tournament-place-against = Մրցակից՝ { $name } · { $side }
tournament-place-again = Դեպի հաջորդ մրցաշար

tournament-leave-action = Լքել մրցաշարը
tournament-leave-question = Լքե՞լ մրցաշարը։
tournament-leave-open = Ձեր անունը կհանվի ցանկից։ Կարող եք նորից միանալ, քանի դեռ գրանցումը բաց է։
tournament-leave-playing = Ընթացիկ պարտիայում կպարտվեք և նորը չեք ստանա։ Մինչ այժմ ունեցած արդյունքները կմնան։

tournament-desk-title = Կազմակերպչի համար
tournament-desk-start = Սկսել
tournament-desk-next = Սկսել տուր { $round }
tournament-desk-nextGames = Սկսել հաջորդ պարտիաները
tournament-desk-byHand = Ամեն տուրը ես եմ սկսում
tournament-desk-finish = Ավարտել այս պարտիաներից հետո
tournament-desk-entry = Գրանցումը բաց է
tournament-desk-end-question = Ավարտե՞լ մրցաշարը հիմա։
tournament-desk-end-consequence = Ընթացիկ պարտիաները կընդհատվեն և միավոր չեն բերի։ Աղյուսակը կդառնա վերջնական։
tournament-desk-end-action = Ավարտել

tournament-again-action = Կրկին անցկացնել
tournament-again-names = Նույն խաղացողներով

tournament-settings-title = Կարգավորումներ
tournament-settings-appoint = Ավելացնել կազմակերպիչ
tournament-settings-appointed = Այս հղումը բացողը կարող է ձեզ հետ վարել մրցաշարը։ Ուրիշ ոչ ոքի մի՛ տվեք։
tournament-settings-dismiss = Հեռացնել մյուս կազմակերպիչներին

tournament-add-title = Ավելացնել խաղացողներ

tournament-members-enter = Գրանցեք անդամներին հիմա։ Մյուսները կարող են իրենք միանալ։
tournament-members-allIn = Բոլոր անդամներն արդեն գրանցված են։
tournament-members-action = Գրանցել { $count } անդամ

tournament-result-open = Գրանցել արդյունքը՝ { $first } – { $second }
tournament-result-ends = Ընտրեք հաղթողին կամ ½՝ ոչ-ոքիի համար։ Պարտիան անմիջապես կավարտվի։
tournament-result-corrects = Ընտրեք հաղթողին կամ ½՝ ոչ-ոքիի համար։ Արդեն կազմված զույգերը կմնան։
tournament-result-wins = Հաղթող՝ { $name }
tournament-result-draw = Ոչ-ոքի, ½

tournament-manage-inGroup = Անդամին վերանվանել կամ նոր քարտ տալ կարելի է խմբի էջում։
tournament-manage-resume = Ավարտել դադարը
tournament-manage-remove-action = Հեռացնել
tournament-manage-remove-consequence = Խաղացողը կպարտվի ընթացիկ պարտիայում, իսկ նրա անունը կհանվի բոլոր էջերից։ Նա կարող է նորից միանալ, քանի դեռ գրանցումը բաց է։
tournament-manage-reissue-action = Նոր անձնական հղում
tournament-manage-reissue-consequence = Սարքը կորցրած խաղացողի համար է։ Նոր հղումը բացողն անմիջապես շարունակում է նրա փոխարեն, իսկ հին սարքից այլևս հնարավոր չէ խաղալ։

tournament-standings-title = Աղյուսակ
tournament-standings-players = { $count } խաղացող
tournament-standings-points = Միավոր
tournament-standings-more = և ևս { $count }
tournament-standings-scored = Միավոր՝ { $points }
tournament-standings-all = Ցույց տալ բոլորին ({ $count })
tournament-standings-entered = Արդյունքներից մեկը գրանցել է կազմակերպիչը։

tournament-tie-buchholz = մրցակիցներինը՝ { $points }
tournament-tie-shared = կիսում է տեղը
tournament-tie-explained = Հավասար միավորների դեպքում առաջ է նա, ում մրցակիցներն ավելի շատ միավոր ունեն։ Առանց խաղի տուրը հաշվվում է որպես ձեր չափ միավոր ունեցող մրցակից։

tournament-statuses-paused = դադարի մեջ է
tournament-statuses-out = դուրս է մնացել
tournament-statuses-left = լքել է
tournament-statuses-removed = հեռացված է

tournament-games-title = Պարտիաներ
tournament-games-now = Հիմա
tournament-games-mine = Ձերը
tournament-games-round = Տուր { $round }
tournament-games-bye = ազատ
tournament-games-no_show = Չներկայացում
tournament-games-unfinished = Ընդհատված
tournament-games-byLot = Վիճակով անցնում է՝ { $name }
tournament-games-lot = վիճակով
tournament-games-entered = Գրանցել է կազմակերպիչը
tournament-games-table = Սեղան
tournament-games-first = Առաջինը
tournament-games-second = Երկրորդը
tournament-games-tap = Սեղմեք հաղթողի անունը կամ ½՝ ոչ-ոքիի համար։ Արդյունքն ուղղելու համար սեղմեք ճիշտը։

tournament-bracket = Մրցացանց
tournament-crossTable = Խաչաձև աղյուսակ
tournament-print = Տպել
tournament-podium = Հաղթողներ
tournament-wall = Ընթացիկ պարտիաները
tournament-about = Մրցաշարի մասին
tournament-projector = Պրոյեկտորի համար

tournament-download-standings = Աղյուսակ (CSV)
tournament-download-games = Պարտիաներ (CSV)
tournament-excel-standings = Աղյուսակ (Excel)
tournament-excel-games = Պարտիաներ (Excel)

tournament-refusals-too_few = Սկսելու համար պետք է երկու խաղացող։
tournament-refusals-entry_closed = Գրանցումը փակ է։ Կարող եք դիտել։
tournament-refusals-tournament_full = Տեղ չկա․ մրցաշարն ընդունում է 500 խաղացող, իսկ շրջանաձևը՝ 20։
tournament-refusals-played_on = Հաջորդ տուրն արդեն սկսվել է, ուստի այս արդյունքը հնարավոր չէ փոխել։
tournament-refusals-too_old = Դրանից հետո խմբում չափազանց շատ խաղեր են եղել, ուստի այս արդյունքը հնարավոր չէ փոխել։
tournament-refusals-class_referee = Դասարանում խաղը վճռել կամ դադարեցնել կարող են միայն խմբի կազմակերպիչները։
tournament-refusals-over = Մրցաշարն ավարտված է։
tournament-refusals-bad_token = Դա կարող է անել միայն առաջին կազմակերպիչը, կամ ձեր անձնական հղումը փոխարինվել է։
tournament-refusals-not_a_member = Միանալ կարող են միայն խմբի անդամները։ Կարող եք դիտել։
tournament-refusals-too_many_tournaments = Խումբը չափից շատ մրցաշար ունի։ Ավարտեք դեռ բաց մրցաշարերից մեկը։
tournament-refusals-removed = Կազմակերպիչը ձեզ հեռացրել է։
tournament-refusals-not_found = Այս մրցաշարն այլևս չկա։
