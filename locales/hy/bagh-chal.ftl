bagh-board = Խաղատախտակ

bagh-point-goat = այծ
bagh-point-tiger = վագր
bagh-point-empty = դատարկ

bagh-trapped = Փակված

bagh-sides-goats = Այծեր
bagh-sides-tigers = Վագրեր

bagh-youPlay-goats = Դուք՝ այծերը
bagh-youPlay-tigers = Դուք՝ վագրերը

bagh-goal-goats = Փակել 4 վագրին
bagh-goal-tigers = Որսալ 5 այծ

bagh-inHand = Ձեռքում՝ { $count }
bagh-captured = Որսված՝ { $goal }-ից { $count }

bagh-figures-placed = Դրված այծեր
bagh-figures-captured = Որսված այծեր
bagh-figures-trapped = Փակված վագրեր

bagh-howToStart-goats = Այծ դնելու համար հպեք դատարկ կետին։
bagh-howToStart-tigers = Հպեք վագրին՝ տեսնելու, թե ուր կարող է գնալ։

bagh-mayGo = { $from }-ից կարելի է գնալ { $points }։
bagh-mayGoHere = Ընտրված խաղաքարը կարող է գալ այստեղ

bagh-chooseFirst-goats = Բոլոր այծերը դրված են։ Ընտրեք, թե որը շարժել։
bagh-chooseFirst-tigers = Նախ ընտրեք վագրին։

bagh-stuck-goats = Այդ այծը գնալու տեղ չունի։
bagh-stuck-tigers = Այդ վագրը փակված է։

bagh-placed = Այծը դրվեց { $point } կետում։
bagh-lastPlaced = Վերջին այծը դրվեց { $point } կետում։ Այժմ այծերը քայլում են։

bagh-stepped-goat = Այծը { $from }-ից գնաց { $to }։
bagh-stepped-tiger = Վագրը { $from }-ից գնաց { $to }։

bagh-jumped = Վագրը { $from }-ից ցատկեց { $to } և որսաց { $goat }-ի այծին։
bagh-tigersTrapped = { $count } վագր փակված է։

bagh-help-danger = Վտանգ
bagh-help-tryMove = Փորձեք { $move }։
bagh-help-sacrifice = Սա այծի զոհաբերություն է, բայց ավելի լավ քայլ չկա։
bagh-help-inDanger = Վագրը կարող է որսալ այս այծին
bagh-help-dangerOn = Այծերը, որոնց վագրը կարող է որսալ, այժմ նշվում են։
bagh-help-dangerOff = Վտանգված այծերն այլևս չեն նշվում։

bagh-endings-goats_captured = Վագրերը որսացին հինգ այծ։
bagh-endings-tigers_trapped = Չորս վագրն էլ փակված են։
bagh-endings-goats_trapped = Այծերն այլևս քայլ չունեն։
bagh-endings-barred-goats = Կրկնության կանոնն արգելում է այծերի մնացած բոլոր քայլերը։
bagh-endings-barred-tigers = Կրկնության կանոնն արգելում է վագրերի մնացած բոլոր քայլերը։
bagh-endings-repetition = Նույն դիրքը կրկնվեց երեք անգամ։
bagh-endings-no_progress = 200 քայլի ընթացքում ոչ մի այծ չդրվեց ու չորսվեց։

bagh-refusals-repetition = Կրկնության կանոնն արգելում է այդ քայլը. այն կվերադարձնի նախկին դիրքը։
bagh-refusals-occupied = Այդ կետը զբաղված է։
bagh-refusals-must_place = Այծերը չեն քայլում, մինչև բոլոր քսանը չդրվեն։
bagh-refusals-none_in_hand = Դնելու այծ չկա։ Խաղաքարը տարեք մի կետից մյուսը։
bagh-refusals-not_your_piece = Դա ձեր խաղաքարը չէ։
bagh-refusals-unreachable = Այդ խաղաքարը գծով մեկ քայլում այնտեղ չի հասնի։
