admin-title = Կառավարում
admin-signedOut = Այս դիտարկիչի մուտքն այլևս չի գործում։
admin-gone = Դա այլևս չկա այս կայքում։

## Signing in

admin-signIn-text = Այս հղումը մեկ դիտարկիչի թույլ է տալիս տեսնել բողոքներն ու զրույցը և ջնջել խաղեր։ Բացեք այն սարքում, որից միայն դուք եք օգտվում։
admin-signIn-action = Մտնել այս դիտարկիչով
admin-signIn-spent = Հղումն արդեն օգտագործվել է կամ 15 րոպեից հին է։
admin-signIn-how = Այս էջը կայքի վարողի համար է։ Մտնելու համար սերվերում գործարկեք այս հրամանը և բացեք նրա տպած հղումը։
admin-signIn-paste = Կամ տեղադրեք հղումն այստեղ

## Reports

admin-reports-title = Բողոքներ
admin-reports-open =
    { $count ->
        [0] Սպասող բողոք չկա։
       *[other] Սպասում է { $count } բողոք։
    }
admin-reports-newest = Ցույց են տրված ամենանորերը՝ { $count }։
admin-reports-handled = Վերջերս քննված ({ $count })
admin-reports-by = Բողոքող՝ { $who }
admin-reports-mark = Նշել որպես քննված
admin-reports-reopen = Նորից բացել
admin-alerts-switch = Ծանուցել նոր բողոքների մասին
admin-alerts-homeScreen = iPhone-ը և iPad-ը ծանուցում են միայն հիմնական էկրանից։ Սեղմեք Share, ապա «Add to Home Screen» և Չաուտարին բացեք այնտեղից։ «Կայքի մասին» էջը բերում է այստեղ։

## A match or a tournament

admin-kind-room = Խաղ
admin-kind-tournament = Մրցաշար
admin-kind-group = Խումբ
admin-who-host = Հրավիրող
admin-who-guest = Հյուր
admin-who-dismissed = Հեռացված նախորդ հյուր
admin-who-title = Անվանում
admin-who-player = Խաղացող
admin-noName = Անանուն
admin-chat = Զրույց
admin-cleared = խաղացողներին այլևս չի երևում
admin-expired = Խաղն ինքն այլևս չկա։
admin-blank = Ջնջել անունը
admin-delete-title = Ջնջել
admin-delete-action = Ջնջել ընդմիշտ
admin-delete-room = Խաղը, նրա զրույցն ու բողոքները կջնջվեն բոլորի համար։ Եթե ուզում եք արգելափակել խաղացողին, նախ դա արեք։
admin-delete-group = Խումբը, անդամների ցանկն ու աղյուսակը կջնջվեն բոլորի համար, իսկ մրցաշարերը կավարտվեն։ Ամեն խաղ կմնա իր երկու խաղացողին։
admin-delete-tournament = Մրցաշարը և նրա բոլոր պարտիաները կջնջվեն բոլորի համար։
admin-find-title = Գտնել խաղ, մրցաշար կամ խումբ
admin-find-paste = Մուտքագրեք հղումը կամ կոդը, կամ ընտրեք վերջիններից
admin-find-action = Գտնել
admin-find-unreadable = Սա ոչ դրանցից մեկի հղումն է, ոչ էլ կոդ։
admin-find-back = Դեպի ցանկ

## Bans

admin-ban-title = Արգելափակված հասցեներ
admin-ban-action = Արգելափակել մեկ շաբաթով
admin-ban-lift = Հանել արգելքը
admin-ban-until = Մինչև { $date }
admin-ban-noAddress = Արգելափակելու հասցե չկա։ Ամեն հասցե պահվում է 14 օր։
admin-ban-own = Չի արգելափակվել․ ձեր հասցեն էլ է սա, ուստի այն կարող է լինել ամբողջ դպրոցինը կամ պրոքսիինը։ Այնուամենայնիվ արգելափակելու համար գործարկեք «chautari admin ban»։
admin-ban-shared = Չի արգելափակվել․ սա կարող է պրոքսիի հասցե լինել, և արգելքը կփակի բոլորի մուտքը։ Եթե վստահ եք, որ այդպես չէ, գործարկեք «chautari admin ban»։

## Health

admin-health-title = Վիճակ
admin-health-well = Կարգին է։
admin-health-unwell = Պետք է ստուգել։
admin-backups-title = Պահուստային պատճեններ
admin-backups-last = Վերջինը՝ { $when }։ { $folder } պանակում պահվում է { $count } պատճեն։
admin-backups-none = Դեռ ոչ մեկը չի ստեղծվել։
admin-backups-failed = Վերջին փորձը ձախողվեց՝ { $error }։
admin-backups-off = Դրանք անջատված են --backups դրոշով։
admin-backups-postgres = Այս սերվերը PostgreSQL-ի պատճեններ չի ստեղծում։ Օգտագործեք pg_dump կամ ձեր մատակարարի միջոցները։
admin-backups-download = Ներբեռնել պատճենը
admin-backups-private = Այնտեղ բոլոր խաղերը, անուններն ու նամակներն են, ուստի ոչ ոքի մի՛ տվեք։
admin-disk-title = Սկավառակ
admin-disk-free = Ազատ է՝ { $size }։
admin-disk-used = Տվյալների բազան զբաղեցնում է { $size }։
admin-disk-low = Տեղը վերջանում է։
admin-disk-full = Ոչ ոք չի կարող խաղ սկսել․ սկավառակը գրեթե լիքն է, կամ բազան մոտ է --max-database-size սահմանին։
admin-https-title = Հավաստագիր
admin-https-until = Գործում է մինչև { $date }։
admin-https-waiting = Դեռ չկա։
admin-https-failed = Չհաջողվեց երկարաձգել՝ { $error }։
admin-https-proxy = Դրանով զբաղվում է այս սերվերի առջևի պրոքսին։
admin-https-none = Էջը բացվել է սովորական HTTP-ով, ուստի այս հասցեում ծանուցումները և անցանց խաղը չեն աշխատում։
admin-push-title = Ծանուցումներ
admin-push-off = Դրանք անջատված են --push դրոշով։
admin-push-none = Սերվերի գործարկումից հետո ոչ մեկը չի ուղարկվել։
admin-push-delivered = Վերջինն ուղարկվել է՝ { $when }։
admin-push-failed = Վերջինը չհասավ ({ $when })՝ { $error }
admin-push-noContact = Apple-ի սարքերը կարող են դրանք չստանալ, մինչև ձեր էլ․ փոստը չնշեք որպես կայքի կապի միջոց։
admin-addresses-title = Այցելուների հասցեները
admin-addresses-direct = Պրոքսի չի նկատվել։ Ձեր հասցեն երևում է որպես { $address }։
admin-addresses-forwarded = Պրոքսին դրանք ճիշտ է փոխանցում։ Ձերը՝ { $address }։
admin-addresses-untrusted_proxy = Այցելուները գալիս են պրոքսիով, որը չկա --trusted-proxies ցանկում, ուստի նրանց սահմանաչափերն ընդհանուր են, և նրանց հնարավոր չէ արգելափակել։ Ձեր հասցեն երևում է որպես { $address }։
admin-addresses-not_forwarded = Ձեր հասցեն երևում է որպես { $address }, իսկ դա վստահելի պրոքսիի հասցե է։ Եթե մտել եք դրանով, ուրեմն այն հասցեները չի փոխանցում․ ստուգեք նրա կարգավորումները և --client-address-header դրոշը։

## Use

admin-use-title = Օգտագործում
admin-use-month = Այս ամիս խաղացել է { $players } մարդ, և սկսվել է { $matches } խաղ։
admin-use-chart = Ըստ օրերի
admin-use-days = { $count } օր
admin-use-players = Խաղացողներ
admin-use-matches = Խաղեր
admin-use-tournaments = Մրցաշարեր
admin-use-groups = Խմբեր
admin-use-method = Խաղը հաշվվում է առաջին քայլից, իսկ խաղացողը՝ օրը և ամիսը մեկ անգամ։ Բոտի հետ կամ մեկ սարքում խաղերը հիմնականում մնում են դիտարկիչում և չեն հաշվվում։ Օրերն ըստ UTC-ի են։

## The coach

admin-coach-title = Բագ Չալի մարզիչ
admin-coach-exact = Ամբողջ խաղը հաշվարկված է, ուստի մարզիչը և վարպետ բոտը ճշգրիտ են։
admin-coach-guesses = Քանի դեռ այծերը դրվում են, մարզիչը և վարպետ բոտը մոտավոր են գնահատում։ Ամբողջ խաղը հաշվարկելուց հետո նրանք ճշգրիտ կլինեն։
admin-coach-cost = Դա ընդմիշտ կզբաղեցնի 900 ՄԲ սկավառակում և 1,1 ԳԲ հիշողություն՝ հաշվարկի ընթացքում․ մի քանի րոպե, իսկ թույլ մեքենայում՝ ավելի երկար։ Այդ ընթացքում կարելի է խաղալ։
admin-coach-action = Հաշվարկել ամբողջ խաղը
admin-coach-solving = Հաշվարկվում է՝ { $percent }%։ Կարող եք փակել էջը։
admin-coach-failed = Վերջին փորձը ձախողվեց՝ { $error }։
admin-coach-disk = Դրա համար սկավառակում պետք է ևս { $size } ազատ տեղ։
admin-coach-memory = Դրա համար սերվերի ազատ հիշողությունը քիչ է։ Կարող եք այլ համակարգչում գործարկել «chautari solve --whole» և ստացված ֆայլը պատճենել բազայի կողքին։
admin-coach-nodes = Ամեն հանգույցին իր պատճենն է պետք։ Սա պատասխանած հանգույցի մասին է։

## Browsers

admin-browsers-title = Մուտք գործած դիտարկիչներ
admin-browsers-unknown = Դիտարկիչ
admin-browsers-this = Սա է։
admin-browsers-seen = Վերջին անգամ՝ { $when }։
admin-browsers-since = Մուտքը՝ { $date }։
admin-browsers-notified = Ծանուցվում է բողոքների մասին։
admin-browsers-signOut = Դուրս գալ
