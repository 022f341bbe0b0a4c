class-table-xlsx = Աղյուսակ (Excel)
class-table-csv = Աղյուսակ (CSV)

class-tournaments-title = Մրցաշարեր
class-tournaments-open = Սպասում ենք մեկնարկին
class-tournaments-playing = Ընթացքի մեջ է
class-tournaments-in = Դուք գրանցված եք
class-tournaments-start = Անցկացնել մրցաշար
class-tournaments-winners = Մրցաշարերի հաղթողները
class-tournaments-nobody = Հաղթող չկա

## A lesson or some puzzles that the organiser has set

class-work-title = Կազմակերպչի առաջադրանքները
class-work-puzzles = { $count } խնդիր
class-work-toDo = Արված չէ
class-work-some = Լուծված է՝ { $parts }-ից { $done }
class-work-done = Արված է
class-work-who = Ով է արել
class-work-finished = Արել են՝ { $members }-ից { $finished }
class-work-takeOff = Հանել խմբի էջից

class-assign-title = Հանձնարարել դաս կամ խնդիրներ
class-assign-kind = Ինչ անել
class-assign-lesson = Դաս
class-assign-puzzles = Խնդիրներ
class-assign-theme = Թեմա
class-assign-anyTheme = Ցանկացած թեմա
class-assign-count = Քանակ
class-assign-few = Այս տեսակի դեռ չհանձնարարված խնդիրներ՝ { $count }։
class-assign-hint = Անդամներն այն կգտնեն խմբի էջում։ Կազմակերպիչները տեսնում են միայն, թե ով է արել, իսկ մնացած առաջընթացը՝ ոչ։
class-assign-action = Հանձնարարել

## Class cards

class-cards-title = Աշակերտական քարտեր
class-cards-intro = Քարտով աշակերտը մտնում է ցանկացած պլանշետից կամ հեռախոսից՝ իր խաղերով և առաջընթացով, մինչև սեղմի «Վերջացրի»։
class-cards-add = Ավելացնել աշակերտներ
class-cards-closes = Դրանից հետո ոչ ոք չի միանա խմբի հղումով, մինչև չթույլատրեք խմբի ընտրացանկում։
class-cards-replace = Փոխարինել քարտը կամ տալ անդամին
class-cards-whom = Ում է պետք նոր քարտ
class-cards-none = քարտ չունի
class-cards-new = Նոր աշակերտական քարտ
class-cards-make = Ստեղծել { $count } քարտ
class-cards-question = Ստեղծե՞լ { $count } նոր քարտ
class-cards-oldStops = Հին քարտն անմիջապես կդադարի գործել, և դրանով մտած պլանշետներում մուտքը կփակվի։ Աշակերտի խաղերն ու առաջընթացը կմնան։
class-cards-deviceStops = Քարտ չունեցած անդամի արդյունքները կմնան, բայց նրա սարքը դուրս կգա խմբից, մինչև նա քարտով չմտնի։
class-cards-print = Տպել { $count } քարտ
class-cards-again = Քարտն ունեցողը կարող է խաղալ այդ աշակերտի փոխարեն։ Քարտերը նորից տպել կարելի է միայն այն սարքից, որում դրանք ստեղծվել են։ Այլ սարքում նորերը ստեղծեք։
class-cards-directions = Սկանավորեք կամ բացեք { $address } հասցեն և գրեք կոդը։
